import { best, defineBot, type Planet } from 'sw-bench';
import expand from 'sw-bench/bots/expand';

// It tries an attack on each near planet in a simulation, and makes the one that ends best.
export default defineBot({
  thinkEveryMs: 250,
  think(world) {
    const second = world.rules.turnBased ? 10 : 1;
    const source = best(world.mine, (planet) => planet.ships);
    if (!source) return;

    const leadAfter = (target?: Planet): number => {
      // The same seed gives every candidate the same luck.
      const future = world.simulate({ seed: 1 });
      const view = future.world(world.seat);
      if (target) view.send(view.planets[source.id], view.planets[target.id], source.ships);
      future.play({ me: expand, enemy: expand }, { until: world.time + 5 * second, thinkEvery: second / 2 });
      return view.forecast.lead(view.time + 5 * second);
    };

    const target = best([undefined, ...source.neighbours.slice(0, 3)], leadAfter);
    if (target) world.send(source, target, source.ships);
    expand.think(world);
  },
});
