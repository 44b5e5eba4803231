import { best, defineBot } from 'sw-bench';

// A stand-in for the organisers' unpublished `attack`. It never buys a neutral. Each planet throws all that it may at
// the enemy planet that is cheapest to take on arrival, as soon as that is enough.
export default defineBot({
  think(world) {
    const { forecast } = world;
    for (const source of world.mine) {
      const ships = source.wouldSend(source.ships);
      if (ships === 0) continue;
      const target = best(world.planets, (planet) => {
        if (planet.owner === 'me' || forecast.at(planet).owner !== 'enemy') return undefined;
        if (forecast.at(planet, forecast.eta(source, planet).earliest).owner === 'neutral') return undefined;
        return -forecast.need(planet, source);
      });
      if (target && ships >= forecast.need(target, source)) world.send(source, target, ships);
    }
  },
});
