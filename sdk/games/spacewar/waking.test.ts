import fc from 'fast-check';
import { expect, test } from 'vitest';
import expand from '../../../bots/expand/bot.ts';
import sample from '../../../bots/sample/bot.ts';
import { play } from '../../testing/play.ts';
import { spacewar } from './index.ts';

const games = fc.record({
  seed: fc.nat(),
  ships: fc.integer({ min: 1, max: 40 }),
  thinkEveryMs: fc.constantFrom(2, 20, 150),
  opponent: fc.constantFrom(sample, expand),
  seat: fc.nat(1),
});

/** The times at which a bot thinks with that many ships on a planet, and how often it thinks without. */
function looks({ seed, ships, thinkEveryMs, opponent, seat }, wakeAtShips, onWire = false) {
  const seen = { times: [], needless: 0 };
  const think = (world) => {
    if (!world.mine.some((planet) => planet.ships >= ships)) return void seen.needless++;
    seen.times.push(world.time);
    sample.think(world);
  };
  play(spacewar, [opponent, opponent].with(seat, { think, thinkEveryMs, wakeAtShips }), { seed, onWire });
  return seen;
}

test('a sleeping bot gets exactly the looks at which a planet holds enough', () => {
  const agrees = (game) => void expect(looks(game, game.ships)).toEqual({ times: looks(game, 0).times, needless: 0 });
  fc.assert(fc.property(games, agrees), { seed: 1, numRuns: 100 });
});

test('and so does a packed one', () => {
  const game = { seed: 1, ships: 20, thinkEveryMs: 20, opponent: sample, seat: 0 };
  const awake = looks(game, 0, true);
  expect(awake.needless).toBeGreaterThan(100);
  expect(looks(game, 20, true)).toEqual({ times: awake.times, needless: 0 });
});
