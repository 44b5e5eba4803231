import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import expand from '../../bots/expand/bot.ts';
import sample from '../../bots/sample/bot.ts';
import { spacewar } from '../games/spacewar/index.ts';
import { idle, lineMap, play, scripted } from '../testing/play.ts';

// 18 units is a second of flight.
const MAP = lineMap([0, 2, 40, 1], [74, 2, 40, 2], [38, 2, 10, 0], [-18, 2, 20, 1]);
const sends = (from, to, ships) => scripted([0, (world, planets) => world.send(planets[from], planets[to], ships)]);

/** The first player's world a moment after these openings. */
function opening(ours = idle, theirs = idle) {
  const { world } = play(spacewar, [ours, theirs], { map: MAP, until: 9 });
  const [home, enemy, neutral, rear] = world.planets;
  return { world, forecast: world.forecast, home, enemy, neutral, rear };
}

test("a planet's neighbours are all the others, nearest first", () => {
  const map = lineMap([0, 2, 9, 1], [70, 2, 9, 2], [50, 2, 9, 0], [20, 2, 9, 0]);
  const { planets } = play(spacewar, [idle], { map, until: 1 }).world;
  expect(planets[2].neighbours.map(({ id }) => id)).toEqual([1, 3, 0]);
});

describe('each query', () => {
  test('eta runs from centre to surface, and brackets the stream', () => {
    const { forecast, world, home, neutral } = opening();
    const { earliest, expected, latest } = forecast.eta(home, neutral);
    expect(expected - world.time).toBeCloseTo(2, 1);
    expect(home.timeTo(neutral)).toBeCloseTo(expected - world.time, 9);
    expect([expected - earliest, latest - expected]).toEqual([expect.closeTo(1 / 18, 2), expect.closeTo(1 / 18, 2)]);
  });

  test('at and timeline follow a capture', () => {
    const { forecast, neutral } = opening(idle, sends(1, 2, 13));
    expect(forecast.at(neutral, 1)).toEqual({ owner: 'neutral', ships: 10 });
    expect(forecast.at(neutral)).toEqual({ owner: 'enemy', ships: 3 });
    expect(forecast.at(neutral, 4)).toEqual({ owner: 'enemy', ships: 7 });
    const landings = forecast.timeline(neutral);
    expect(landings.reduce((sum, { landed }) => sum + landed, 0)).toBe(13);
    expect(landings.filter(({ changesOwner }) => changesOwner)).toMatchObject([
      { by: 'enemy', owner: 'enemy', ships: 1 },
    ]);
  });

  test('surplus keeps back what an attack needs, less the growth until it lands', () => {
    const { forecast, home, rear, neutral, enemy } = opening(idle, sends(1, 0, 30));
    expect([home, rear, neutral, enemy].map((planet) => forecast.surplus(planet))).toEqual([16, 20, 0, 10]);
    expect(forecast.surplus(rear, 5.1)).toBe(30);
  });

  test('need counts growth, ships in flight, and orders just given', () => {
    const { world, forecast, home, enemy, neutral } = opening(sends(0, 2, 4));
    expect(forecast.need(enemy, home)).toBe(49);
    expect(forecast.need(neutral, home)).toBe(7);
    expect(forecast.need(neutral, 1, 'enemy')).toBe(14);
    expect(forecast.need(enemy, 31)).toBe(Infinity);
    world.send(home, neutral, 7);
    expect([forecast.need(neutral, home), home.ships]).toEqual([0, 29]);
  });

  test('reach adds up what can arrive in time', () => {
    const { forecast, neutral } = opening();
    expect([1, 2.5, 3.2].map((time) => forecast.reach(neutral, time))).toEqual([0, 40, 62]);
    expect(forecast.reach(neutral, 2.5, 'enemy')).toBe(41);
  });

  test('reach counts a planet that is about to be taken', () => {
    const { forecast, home, neutral, enemy, rear } = opening();
    const bought = forecast.with({ from: home, to: neutral, ships: 40 });
    const spare = (planet) => bought.surplus(planet, 8 - bought.eta(planet, enemy).latest);
    expect(spare(neutral)).toBeGreaterThan(30);
    expect(bought.reach(enemy, 8)).toBe(spare(home) + spare(rear) + spare(neutral));
    expect(bought.plan(enemy).orders.map(({ from }) => from)).toContain(neutral);
  });

  test('a plan can be told to land no sooner than a time', () => {
    const { forecast, neutral } = opening();
    expect(forecast.plan(neutral).arriveAt).toBeLessThan(3);
    const late = forecast.plan(neutral, 5);
    expect(late.arriveAt).toBeCloseTo(5.2, 1);
    expect(forecast.with(late.orders).at(neutral, 5).owner).toBe('neutral');
    expect(forecast.with(late.orders).at(neutral, 5.3).owner).toBe('me');
    expect(forecast.plan(neutral, 31)).toBeUndefined();
  });

  test('a what-if changes nothing, and gain is the change in lead', () => {
    const { forecast, home, neutral, enemy } = opening();
    const order = { from: home, to: neutral, ships: 11 };
    const after = forecast.with(order);
    expect([after.at(neutral).owner, forecast.at(neutral).owner, home.ships]).toEqual(['me', 'neutral', 40]);
    expect(forecast.gain(order)).toBe(after.lead() - forecast.lead());
    expect([forecast.gain(order, 1), forecast.gain(order, 3), forecast.gain(order)]).toEqual([0, -9, 45]);
    expect(after.score()).toBeGreaterThan(forecast.score());
    expect(after.with({ from: enemy, to: neutral, ships: 30, at: 1 }).at(neutral).owner).toBe('enemy');
  });

  test('a what-if from an earlier look is refused', () => {
    const kept = [];
    const hoarder = { think: ({ forecast }) => kept.push(forecast.with([])) && kept[0].score() };
    expect(() => play(spacewar, [hoarder, idle])).toThrow(/only for the look/);
  });

  test('threats and snipes name what would work', () => {
    const emptied = opening(sends(0, 3, 40), sends(1, 0, 30));
    const [threat] = emptied.forecast.threats();
    expect(threat).toMatchObject({ planet: emptied.home, time: expect.closeTo(4, 1), ships: 24 });
    expect(emptied.forecast.threats('enemy')).toEqual([]);
    const bought = opening(idle, sends(1, 2, 11));
    expect(bought.forecast.snipes()).toMatchObject([
      { planet: bought.neutral, time: expect.closeTo(2.04, 1), ships: 2 },
    ]);
  });

  test('payback prices only a neutral garrison', () => {
    const { forecast, home, neutral, enemy } = opening();
    expect(forecast.payback(neutral)).toBeCloseTo(forecast.eta(home, neutral).latest + 5, 6);
    expect(forecast.payback(enemy, 10)).toBeCloseTo(10, 2);
  });

  test('fullAttack weighs both sides', () => {
    const { forecast, neutral, enemy } = opening();
    expect(forecast.fullAttack(neutral)).toMatchObject({ owner: 'me', time: expect.closeTo(3.07, 1) });
    expect(forecast.fullAttack(enemy)).toMatchObject({ owner: 'me', growth: expect.closeTo(-10, 0) });
  });

  test('a plan joins planets, and following it at each look takes the target', () => {
    const { forecast, home, rear, enemy } = opening();
    const plan = forecast.plan(enemy);
    expect(plan.orders.map(({ from }) => from)).toEqual([home, rear]);
    expect(plan.ships).toBe(forecast.need(enemy, plan.arriveAt));
    expect(forecast.with(plan.orders).at(enemy).owner).toBe('me');
    expect(forecast.plan(home)).toBeUndefined();
    const planner = { think: (world) => world.follow(world.forecast.plan(world.planets[1])?.orders ?? []) };
    expect(play(spacewar, [planner, idle], { map: MAP, until: 2500 }).score).toBe(100);
  });

  test('what is not an order is refused by name', () => {
    const { world, forecast, home, neutral } = opening();
    for (const take of [world.follow.bind(world), forecast.with.bind(forecast), forecast.gain.bind(forecast)]) {
      expect(() => take(forecast.plan(neutral))).toThrow('got a plan: pass plan.orders');
      expect(() => take(forecast.plan(home))).toThrow('or a list of them, got undefined');
      expect(() => take(home)).toThrow('got planet 0');
    }
  });

  test("another world's planet is refused by every call", () => {
    const { world, forecast, home } = opening();
    const other = opening().neutral;
    const order = { from: home, to: other, ships: 5 };
    const calls = [
      () => world.send(home, other, 5),
      () => world.send(other, home, 5),
      () => world.follow(order),
      () => world.follow({ ...order, at: 3 }),
      () => world.note(other, 'text'),
      () => home.timeTo(other),
      () => home.distanceTo(other),
      () => forecast.with(order),
      () => forecast.gain(order),
      ...['eta', 'need', 'payback'].flatMap((query) => [
        () => forecast[query](home, other),
        () => forecast[query](other, home),
      ]),
      ...['at', 'timeline', 'surplus', 'reach', 'fullAttack', 'plan'].map((query) => () => forecast[query](other, 1)),
    ];
    for (const call of calls) expect(call, String(call)).toThrow('planet 2 belongs to another world');
    expect(() => world.rollout({ me: (inner) => inner.send(home, inner.planets[2], 5) })).toThrow('another world');
  });

  test('a rollout plays on with the orders so far, and leaves the match alone', () => {
    const { world, home, neutral } = opening();
    world.send(home, neutral, 11);
    expect(world.rollout({}, 3).planets[neutral.id]).toEqual({ owner: 'me', ships: expect.toBeOneOf([2, 3]) });
    expect(world.rollout({ me: expand.think }).score).toBeGreaterThan(world.rollout({ enemy: expand.think }).score);
    expect([world.time, neutral.owner]).toEqual([expect.closeTo(0.02, 3), 'neutral']);
  });
});

describe('in the middle of random games', () => {
  const positions = fc.record({ seed: fc.nat(), until: fc.integer({ min: 500, max: 5000 }) });
  const forAll = (check) =>
    fc.assert(
      fc.property(positions, (options) => check(play(spacewar, [sample], options), options)),
      { seed: 2, numRuns: 60 },
    );

  test('sending what need asks for is forecast to win the planet', () =>
    forAll(({ world: { forecast, mine, planets } }) => {
      for (const from of mine)
        for (const to of planets) {
          const ships = forecast.need(to, from);
          // A stream that lands among other fleets is not the single landing that need assumes.
          const isLast = forecast.timeline(to).every(({ time }) => time < forecast.eta(from, to).earliest);
          if (from !== to && isLast && ships <= from.ships)
            expect(forecast.with({ from, to, ships }).at(to).owner).toBe('me');
        }
    }));

  test('a planet that sends its surplus is not forecast to fall', () =>
    forAll(({ world: { forecast, mine, planets } }) => {
      for (const from of mine.filter((planet) => forecast.surplus(planet) > 0)) {
        const after = forecast.with({ from, to: planets[from.id === 0 ? 1 : 0], ships: forecast.surplus(from) });
        expect(after.timeline(from).filter(({ changesOwner }) => changesOwner)).toEqual([]);
      }
    }));

  test('the timelines that are kept at hand give what a what-if with no orders finds afresh', () => {
    const answers = (forecast, planets, from) => planets.map((to) => [forecast.need(to, from), forecast.surplus(to)]);
    const think = (world) => {
      const { forecast, planets, mine } = world;
      const [from] = mine;
      if (from === undefined) return;
      const compare = () =>
        expect(String(answers(forecast, planets, from))).toBe(String(answers(forecast.with([]), planets, from)));
      compare();
      sample.think(world);
      compare();
      world.follow({ from, to: planets[Math.floor(Math.random() * planets.length)], ships: 9, at: world.time + 1 });
      compare();
    };
    for (const seed of [1, 2]) play(spacewar, [{ think }], { seed, until: 4000 });
  });

  test('asking the forecast at every look gives what asking once does', () =>
    forAll(({ world }, options) => {
      const curious = { think: (world) => void [world.forecast.score(), sample.think(world)] };
      const asked = play(spacewar, [curious], options).world;
      expect(Math.abs(asked.forecast.lead() - world.forecast.lead())).toBeLessThanOrEqual(1);
    }));
});
