import champion from 'sw-bench/bots/champion';
import lookahead from 'sw-bench/bots/lookahead';
import searcher from 'sw-bench/bots/searcher';
import { createMatch } from 'sw-bench/sim';
import { expect, test } from 'vitest';
import { GAMES } from '../../sdk/games/index.ts';
import { nextEnemyLook } from './enemy.ts';

const played = (game, bot, until, seed = 1) => createMatch({ game, seed }).play([bot, champion], until);

test.each(GAMES)('in $id, the seed decides its match', ({ id, pace }) => {
  const until = pace.kind === 'turns' ? 11 : 0.6;
  expect(played(id, searcher, until).replay()).toBe(played(id, searcher, until).replay());
});

test('with no budget, it is the champion', () => {
  const idle = { bot: searcher, params: { budget: 0 } };
  expect(played('spacewar', idle, 10).replay()).toBe(played('spacewar', champion, 10).replay());
});

test("against an enemy that it cannot predict, it makes the champion's moves", () => {
  const replayOf = (bot) => createMatch().play([bot, lookahead], 8).replay();
  expect(replayOf(searcher)).toBe(replayOf(champion));
});

test.each([0, 5, 22])('it knows when an enemy that started %i frames late looks next', (frames) => {
  const match = createMatch();
  const world = match.world(0);
  const looks = [];
  const enemy = { thinkEveryMs: 50, think: (view) => looks.push(view.time) && champion.think(view) };
  match.advance(frames * world.rules.orderDelay).play({ enemy }, 0.3);
  const expected = nextEnemyLook(world);
  looks.length = 0;
  match.play({ enemy }, 0.4);
  expect(looks[0]).toBeCloseTo(expected, 6);
});

test('it plays on when its calls come at uneven times, as on a real clock', () => {
  const match = createMatch();
  for (let call = 0; match.time < 3; call++) {
    searcher.think(match.world(0));
    match.play({ enemy: champion }, match.time + 0.003 + ((call * 7) % 11) * 0.005);
  }
  expect(match.world(0).mine.length).toBeGreaterThan(1);
});

test('a look simulates no more than its budget', () => {
  const budget = 100;
  const looks = [];
  const counting = (match) => {
    const play = (players, options) => {
      const started = match.time;
      match.play(players, options);
      looks[looks.length - 1] += 2 * (match.time - started);
    };
    const bound = (name) => (typeof match[name] === 'function' ? match[name].bind(match) : match[name]);
    return new Proxy({}, { get: (_, name) => ({ play, clone: () => counting(match.clone()) })[name] ?? bound(name) });
  };
  const think = (world, params) => {
    const simulate = Object.getPrototypeOf(world).simulate.bind(world);
    Object.defineProperty(world, 'simulate', { value: () => counting(simulate()), configurable: true });
    looks.push(0);
    searcher.think(world, { ...params, budget });
  };
  played('batalja', { ...searcher, think }, 30, 2);
  expect(Math.max(...looks)).toBeGreaterThan(budget / 2);
  expect(Math.max(...looks)).toBeLessThanOrEqual(budget);
});

test('it does better than the champion against the champion', () => {
  const total = (bot) => [1, 2, 3, 4].reduce((sum, seed) => sum + played('batalja', bot, 1000, seed).scores[0], 0);
  expect(total(searcher)).toBeGreaterThan(total(champion));
});
