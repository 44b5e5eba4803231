import { best, defineBot } from 'sw-bench';

// A stand-in for the organisers' unpublished `attack`. It never buys a neutral: every planet throws all that it has
// at the enemy planet that is cheapest to take on arrival.
export default defineBot({
  think(world) {
    const { forecast } = world;
    for (const source of world.mine) {
      if (source.ships === 0) continue;
      const cheapest = best(world.enemies, (target) => {
        const cost = forecast.need(target, source);
        return cost > 0 ? -cost : undefined;
      });
      // With every enemy planet doomed already, go for the ones that it is about to win.
      const target = cheapest ?? world.planets.find((planet) => forecast.at(planet).owner === 'enemy');
      if (target && target !== source) world.send(source, target, source.ships);
    }
  },
});
