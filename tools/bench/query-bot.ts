// Plays like `sample`, and stops now and then to time one query, so that the SDK is measured as bots meet it.

import { defineBot, type Planet, type World } from 'sw-bench';

type Query = (world: World, from: Planet, to: Planet) => number;

const order = (from: Planet, to: Planet) => ({ from, to, ships: from.ships >> 1 });
const soon = (world: World, from: Planet, to: Planet): number => world.time + from.timeTo(to);

export const QUERIES: Readonly<Record<string, Query>> = {
  gain: ({ forecast }, from, to) => forecast.gain(order(from, to)),
  'with, then lead': ({ forecast }, from, to) => forecast.with(order(from, to)).lead(),
  eta: ({ forecast }, from, to) => forecast.eta(from, to).latest,
  at: (world, from, to) => world.forecast.at(to, soon(world, from, to)).ships,
  timeline: ({ forecast }, _, to) => forecast.timeline(to).length,
  surplus: ({ forecast }, _, to) => forecast.surplus(to),
  need: ({ forecast }, from, to) => Math.min(1e6, forecast.need(to, from)),
  reach: (world, from, to) => world.forecast.reach(to, soon(world, from, to)),
  score: ({ forecast }) => forecast.score(),
  threats: ({ forecast }) => forecast.threats().length,
  snipes: ({ forecast }) => forecast.snipes().length,
  payback: ({ forecast }, _, to) => forecast.payback(to),
  fullAttack: ({ forecast }, _, to) => forecast.fullAttack(to).ships,
  plan: ({ forecast }, _, to) => forecast.plan(to)?.ships ?? 0,
  'rollout to the next landing': (world, from, to) => world.rollout({}, soon(world, from, to)).lead,
};

const BUSY_FLEETS = 10;
const POSITIONS = 3;

let looks = 0;
let positions = 0;
let calls = 0;
let microseconds = 0;
let work = 0;

export default defineBot({
  parameters: {
    query: { value: 0, min: 0, max: 99, whole: true },
    calls: { value: 1000, min: 1, max: 1e6, whole: true },
  },
  think(world, params) {
    const { mine, planets } = world;
    if (++looks % 20 === 0 && positions < POSITIONS && mine.length > 0 && world.fleets.length >= BUSY_FLEETS) {
      const query = Object.values(QUERIES)[params.query];
      const started = process.cpuUsage();
      for (let call = 0; call < params.calls; call++) {
        const from = mine[call % mine.length];
        work += query(world, from, planets[(from.id + 1 + (call % (planets.length - 1))) % planets.length]);
      }
      const { user, system } = process.cpuUsage(started);
      positions++;
      calls += params.calls;
      microseconds += user + system;
      for (const [name, value] of Object.entries({ calls, microseconds, work })) world.record(name, value);
    }
    for (const source of mine) {
      const target = planets[Math.floor(Math.random() * planets.length)];
      if (source.ships >= 12 && target !== source) world.send(source, target, Math.floor(Math.random() * source.ships));
    }
  },
});
