import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOBODY } from '../../../sdk/games/game.ts';
import { GAMES, gameById } from '../../../sdk/games/index.ts';
import { boardAt } from '../../../sdk/games/playback.ts';
import { integerBelow, Random } from '../../../sdk/random.ts';
import { startingPosition } from '../../model/batch.ts';
import { formatNumbers, parseNumbers } from './bytes.ts';
import { packMatch, rebuildMatch } from './kept-match.ts';

/** Plays with luck that the match's seed does not give. `leaves` is the tick at which each seat's bot dies, if it does. */
function playWildly(game, seed, { leaves = [], busy = 0.1, most = Infinity } = {}) {
  const setup = { pairing: 0, match: 0, seed, seat: 0, map: undefined };
  const names = ['a', 'b', 'c', 'd'].slice(0, game.seats);
  const referee = game.referee(boardAt(game.rules, startingPosition(game, setup)), seed);
  const { board } = referee;
  const random = new Random(seed + 1000);
  let replay = '';
  referee.record((text) => (replay += text), names);
  for (const [seat, name] of names.entries()) referee.seatBot(seat, 50, name);
  const nextSeat = () => referee.nextSeat(game.rules.lastTick + 1);
  for (let seat = nextSeat(); seat !== NOBODY; seat = nextSeat()) {
    const moves = board.planets
      .filter(({ owner }) => owner === seat + 1 && random.next() < busy)
      .map((from) => ({
        from,
        to: board.planets[integerBelow(random, board.planets.length)],
        ships: integerBelow(random, Math.min(most, board.wholeShips(from) + 2)),
      }));
    if (board.tick >= leaves[seat]) referee.retire(seat, { kind: seat % 2 ? 'exit' : 'timeout', message: '' });
    else referee.order(seat, moves, random.next() < 0.05 ? 80 : 0);
  }
  referee.close();
  const record = { ...setup, score: referee.scores()[0], ticks: board.tick };
  const packed = packMatch(game, setup, referee, [[{ time: 1, text: 'č\n' }], []]);
  return { replay, record, packed, rebuild: (...changed) => rebuildMatch(game, setup, names, ...changed) };
}

describe.each(GAMES)('$id', (game) => {
  test.each([
    ['to its end', []],
    ['with a bot that dies', [undefined, 40]],
    ['with bots that die together, one before the start', [30, 30, 0]],
  ])("a match %s is rebuilt to the last byte of the judge's record", (_, leaves) => {
    for (const seed of [1, 2]) {
      const { replay, record, packed, rebuild } = playWildly(game, seed, { leaves });
      const rebuilt = rebuild(record, packed);
      expect(rebuilt.replay).toBe(replay);
      expect(rebuilt.seats[0].log).toEqual([{ time: 1, text: 'č\n' }]);
    }
  });
});

test('1,000 turns of 2v2, with a few random fleets in each, take under 10 KB', () => {
  const { record, packed, rebuild } = playWildly(gameById('batalja-2v2'), 1, { busy: 0.15, most: 20 });
  expect(record.ticks).toBe(1000);
  expect(rebuild(record, packed).launches.length).toBeGreaterThan(2000);
  expect(packed.length).toBeLessThan(10_000);
});

test('damaged bytes, or those of another match, are refused', () => {
  const [one, other] = [1, 2].map((seed) => playWildly(gameById('batalja'), seed));
  expect(() => one.rebuild(one.record, other.packed)).toThrow();
  expect(() => one.rebuild({ ...one.record, ticks: 5 }, one.packed)).toThrow('another result');
  const damaged = Buffer.from(one.packed);
  damaged[damaged.length - 20] ^= 1;
  expect(() => one.rebuild(one.record, damaged)).toThrow();
});

test('numbers come back from their bytes', () => {
  const survive = (numbers) => {
    expect(parseNumbers(formatNumbers(numbers))).toEqual(numbers);
  };
  fc.assert(fc.property(fc.array(fc.maxSafeNat()), survive), { seed: 1 });
});
