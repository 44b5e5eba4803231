import { describe, expect, test } from 'vitest';
import { integerBelow, Random } from '../random.ts';
import { NOBODY } from './game.ts';
import { GAMES } from './index.ts';
import { boardAt } from './playback.ts';
import { Positions } from './positions.ts';
import { formatOf } from './replays.ts';
import { spacewar } from './spacewar/index.ts';

const summary = (board) =>
  [
    ...board.planets.map((planet) => `${planet.owner}:${board.wholeShips(planet)}`),
    ...board.fleetsInFlight().map(({ player, to, launchTick, ships }) => `${player}>${to.id}@${launchTick}x${ships}`),
  ].join(' ');

/** Returns the record, and what the board held at each of the first seat's looks and at the end. */
function playRandomly(game, start, { secondIsIdle = false } = {}) {
  const random = new Random(start.seed, 9);
  const board = boardAt(game.rules, start.position);
  const referee = game.referee(board, start.seed);
  const seen = new Map();
  let text = '';
  referee.record((piece) => (text += piece), ['a', 'b', 'c', 'd']);
  for (let seat = 0; seat < game.seats; seat++) referee.seatBot(seat, 20);
  for (let seat = referee.nextSeat(Infinity); seat !== NOBODY; seat = referee.nextSeat(Infinity)) {
    if (seat === 0) seen.set(board.tick, summary(board));
    const [from, to] = [0, 1].map(() => board.planets[integerBelow(random, board.planets.length)]);
    const sends = from.owner === seat + 1 && from !== to && !(secondIsIdle && (seat === 1 || to.owner === 1));
    referee.order(seat, sends ? [{ from, to, ships: board.wholeShips(from) >> 1 }] : [], 0);
  }
  seen.set(board.tick, summary(board));
  referee.close();
  return { text, seen, score: referee.scores()[0] };
}

const startOf = (game, seed) => ({
  seed,
  position: { tick: 0, planets: game.generateMap(new Random(seed)), fleets: [] },
});

function read(game, text, starts) {
  const playback = formatOf(text).read(text, { game: game.id, starts });
  const positions = new Positions(game.rules, playback);
  return { playback, positions, summaryAt: (tick) => summary(boardAt(game.rules, positions.at(tick))) };
}

describe.each(GAMES)('$id', (game) => {
  test('a record and its start give the board at every look', () => {
    const start = startOf(game, 1);
    const { text, seen } = playRandomly(game, start);
    const { summaryAt } = read(game, text, [start]);
    for (const [tick, board] of [...seen].slice(0, -1).slice(0, 1500)) expect(summaryAt(tick)).toBe(board);
  });
});

describe('in Space War', () => {
  const start = startOf(spacewar, 2);

  test.each([
    ['with', [start]],
    ['without', []],
  ])('a fork between two readings is exact from there on, %s the start of the match', (_, starts) => {
    const { text } = playRandomly(spacewar, start);
    const fork = { seed: 5, position: read(spacewar, text, starts).positions.at(4006) };
    const { text: rest, seen } = playRandomly(spacewar, fork);
    const format = formatOf(text);
    const { playback, summaryAt } = read(spacewar, format.join(format.upTo(text, 4006), rest), [...starts, fork]);
    expect(playback.exactFromTick).toBe(starts.length > 0 ? 0 : 4006);
    for (const [tick, board] of seen) expect(summaryAt(tick)).toBe(board);
  });

  test('a start that does not give the recorded readings is passed over', () => {
    const { text } = playRandomly(spacewar, start);
    expect(read(spacewar, text, [{ ...start, seed: 3 }]).playback).toEqual(read(spacewar, text, []).playback);
  });

  test.each([
    ['known', [start]],
    ['estimated', []],
  ])('with %s landings, a wipe-out ends with the loss of the last planet', (_, starts) => {
    const { text, score } = playRandomly(spacewar, start, { secondIsIdle: true });
    const { playback, positions } = read(spacewar, text, starts);
    const { planets, fleets } = positions.at(playback.endTick);
    expect([score, playback.result]).toEqual([100, { score: 100, exact: true }]);
    expect([...planets.map(({ owner }) => owner), ...fleets.map(({ player }) => player)]).not.toContain(2);
    const { tick, from } = positions.ownerChanges().at(-1);
    expect(from).toBe(2);
    expect(playback.endTick - tick).toBeLessThanOrEqual(starts.length > 0 ? 0 : spacewar.rules.jitterTicks);
  });

  test('a planet that turns neutral between two captures is lost in between', () => {
    const frames = [0, 1, 0, 0, 1].map((owner, tick) => ({ tick, owners: [owner], ships: [0], launches: 0 }));
    const changes = new Positions(spacewar.rules, { planets: [{ size: 1 }], frames, flights: [] }).ownerChanges();
    expect(changes.map(({ tick, from, to }) => `${tick}: ${from} to ${to}`)).toEqual([
      '1: 0 to 1',
      '2: 1 to 0',
      '4: 0 to 1',
    ]);
  });
});
