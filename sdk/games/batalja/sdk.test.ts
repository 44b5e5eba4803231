import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Plan, Policy, Rollout } from '../../api.ts';
import { Random } from '../../random.ts';
import { bataljaEditions } from './index.ts';
import { edition, holdings, packed, script, Table, wild } from './testing/table.ts';

const forSeeds = (numRuns: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns });

/** Leans on the forecast, the fleets and its teammate's messages, and tries orders that would forfeit. */
const planner: Policy = (world) => {
  const { forecast, planets } = world;
  const plan = forecast.plan(planets[(world.time + world.fleets.length + world.messages.length) % planets.length]);
  if (plan) world.follow(plan.orders);
  for (const source of planets.slice(0, 3)) world.send(source, planets[world.time % planets.length], 3);
  if (world.time % 3 === 0) world.tell(`lead ${forecast.lead()} after ${world.messages.join('+').length}`);
};

describe.each(bataljaEditions)('$id', (game) => {
  const mapFor = (seed: number) => game.generateMap(new Random(seed));
  const bySeat = <Item>(make: (seat: number) => Item) => Array.from({ length: game.seats }, (_, seat) => make(seat));

  test('with no new orders, the forecast equals the simulator on every turn', () => {
    forSeeds(25, (seed) => {
      const turns = 10 + (seed % 70);
      const table = new Table(
        game,
        mapFor(seed),
        bySeat((seat) => wild(seed + seat, turns)),
      );
      const { world } = table.allSeats[0];
      // Asked on the way too, so that its timelines are updated ones and not fresh.
      for (let turn = 1; turn <= turns; turn++) {
        table.playTo(turn);
        world.forecast.lead();
      }
      const times = Array.from({ length: 130 }, (_, ahead) => turns + ahead + 1);
      const expected = times.map((time) => world.planets.map((planet) => world.forecast.at(planet, time)));
      for (const [index, time] of times.entries())
        if (table.playTo(time).referee.board.tick === time) expect(holdings(world)).toEqual(expected[index]);
    });
  });

  test('a bot plays the identical game in process and over the wire', () => {
    forSeeds(4, (seed) => {
      // Planet names need not be their indexes.
      const map = mapFor(seed).map((planet, id) => ({ ...planet, name: 3 * id + 1 }));
      const [inProcess, overTheWire] = [() => ({ policy: planner }), () => packed(game, planner)].map((player) =>
        new Table(
          game,
          map,
          bySeat((seat) => (seat === 1 ? wild(seed, 40) : player())),
        ).playTo(120),
      );
      expect(overTheWire.log).toBe(inProcess.log);
      expect(overTheWire.log).not.toContain('Validation');
      expect(inProcess.referee.board.fleets.some((fleet) => fleet.player === 1)).toBe(true);
    });
  });

  test('a rollout is the game that follows', () => {
    forSeeds(4, (seed) => {
      const raid: Policy = (world) => {
        const target = world.planets[(world.time + world.fleets.length) % world.planets.length];
        for (const source of world.mine) world.send(source, target, source.wouldSend(20));
      };
      let rollout: Rollout | undefined;
      const policy: Policy = (world) => {
        raid(world);
        if (world.time === 8) rollout = world.rollout({ me: raid, enemy: raid }, 60);
      };
      const table = new Table(
        game,
        mapFor(seed),
        bySeat((seat) => ({ policy: seat === 1 ? policy : raid })),
      ).playTo(60);
      expect(rollout?.planets).toEqual(holdings(table.allSeats[1].world));
    });
  });

  test('a plan takes its target with the fleets that it names', () => {
    let plans = 0;
    forSeeds(20, (seed) => {
      let orders: Plan | undefined;
      const policy: Policy = (world) => {
        for (const { from, to, ships, at } of orders?.orders ?? [])
          if (at === world.time) expect(world.send(from, to, ships)).toBe(ships);
      };
      const map = mapFor(seed).map((planet, id) => (id === 2 ? { ...planet, owner: 1 } : planet));
      const table = new Table(
        game,
        map,
        bySeat((seat) => (seat === 0 ? { policy } : script())),
      );
      const { world } = table.allSeats[0];
      orders = world.forecast.plan(world.planets[3]);
      if (orders === undefined) return;
      plans++;
      table.playTo(orders.arriveAt);
      expect(world.planets[3].owner).toBe('me');
    });
    expect(plans).toBeGreaterThan(10);
  });
});

function firstLook(id: string, map: string) {
  const game = edition(id);
  const [{ world, orders }] = new Table(game, map, [script(), script()]).allSeats;
  return { world, orders, forecast: world.forecast, planets: world.planets };
}

const HALVES = 'U 100 100\nP 0 0 0 0.2 41 red\nP 1 20 0 0.1 100 blue\nP 2 0 10 0.1 5 null\n';
const COUNTS = HALVES.replaceAll('100 100', '200 200').replace('red', 'green');

test('where only half can leave, every figure is that half', () => {
  const { world, forecast, planets } = firstLook('batalja', HALVES);
  const [home, enemy, neutral] = planets;
  expect(world.rules).toEqual({
    game: 'batalja',
    turnBased: true,
    halfOnly: true,
    oneFleetPerTurn: true,
    hasTeammate: false,
    capturesWith: 0,
    holdsWith: 1,
    staysBehind: 1,
    orderDelay: 0,
  });
  expect([0, 1, 99].map((ships) => home.wouldSend(ships))).toEqual([0, 20, 20]);
  expect([forecast.surplus(home), forecast.reach(neutral, 6), forecast.plan(neutral)?.ships]).toEqual([20, 21, 20]);
  expect(forecast.with({ from: enemy, to: home, ships: 1 }).surplus(home)).toBe(0);
  const [now, later] = [0, 2].map((at) => ({ from: home, to: neutral, ships: 1, at }));
  expect(forecast.with([later, now]).timeline(neutral)).toMatchObject([{ landed: 20 }, { landed: 12 }]);
  expect(forecast.with(later).surplus(home)).toBe(0);
  expect(world.send(home, neutral, 5)).toBe(20);
});

test('a counted send leaves one ship behind, now and for a later order', () => {
  const { world, forecast, planets } = firstLook('batalja-2024', COUNTS);
  const [home, , neutral] = planets;
  expect([home.wouldSend(7), home.wouldSend(41), forecast.surplus(home)]).toEqual([7, 40, 40]);
  expect(forecast.with({ from: home, to: neutral, ships: 30, at: 1 }).surplus(home)).toBe(12);
  expect(world.send(home, neutral, 41)).toBe(40);
});

test('a planet sends one fleet per turn, and a second order is reported', () => {
  const { world, orders, forecast, planets } = firstLook('batalja-2024', COUNTS);
  const [home, enemy, neutral] = planets;
  world.send(home, enemy, 1);
  expect([home.wouldSend(5), forecast.surplus(home), forecast.surplus(home, 1)]).toEqual([0, 0, 41]);
  expect(forecast.with({ from: home, to: neutral, ships: 9 }).timeline(neutral)).toEqual([]);
  expect(forecast.plan(neutral)?.orders).toMatchObject([{ at: 1, ships: 5 }]);
  expect(world.send(home, neutral, 9)).toBe(0);
  expect(orders.badOrders).toEqual({ count: 1, example: expect.stringContaining('already sent') });
});

test('what-ifs that land together do so in seat order', () => {
  const { forecast, planets } = firstLook('batalja-2024', COUNTS.replace('P 2 0 10', 'P 2 10 0'));
  const [mine, theirs] = [0, 1].map((id) => ({ from: planets[id], to: planets[2], ships: 5 }));
  expect(forecast.with(theirs).with(mine).timeline(planets[2])).toMatchObject([{ by: 'me' }, { by: 'enemy' }]);
});

test.each(['in process', 'packed'])('a message reaches only the teammate, on its next turn (%s)', (how) => {
  const game = edition('batalja-2v2');
  const heard: string[][] = [[], [], [], []];
  const players = heard.map((messages, seat) => {
    const policy: Policy = (world) => {
      messages.push(...world.messages.map((text) => `${world.time}:${text}`));
      if (world.time > 0) return;
      for (const text of [` from  ${seat} `, 'forfeit\nL', 'x'.repeat(10_000), '']) world.tell(text);
    };
    return how === 'packed' ? packed(game, policy) : { policy };
  });
  new Table(game, game.generateMap(new Random(1)), players).playTo(3);
  expect(heard).toEqual([2, 3, 0, 1].map((teammate) => [`1: from  ${teammate} `, '1:']));
});

test.each([
  ['batalja-2024', 'batalja-2v2'],
  ['batalja-2v2', 'batalja-2024'],
])('a bot packed for %s plays %s as if it had been packed for that', (packedFor, played) => {
  const game = edition(played);
  const policy: Policy = (world) => {
    planner(world);
    if (!world.rules.hasTeammate && world.mine[0]) world.send(world.mine[0], world.planets[5], 1);
  };
  const [own, other] = [game, edition(packedFor)].map((each) => {
    const players = Array.from({ length: game.seats }, () => packed(each, policy));
    return new Table(game, game.generateMap(new Random(1)), players).playTo(40).received;
  });
  expect(other).toEqual(own);
});
