import { best, defineBot } from 'sw-bench';

// A stand-in for the organisers' unpublished `expand`. Each planet keeps back what known attacks need, saves up for
// the planet that repays its cost soonest, and sends just enough. Once the good neutrals are gone, that is the enemy's.
export default defineBot({
  think(world) {
    const { forecast } = world;
    for (const source of world.mine) {
      const spare = forecast.surplus(source);
      if (spare === 0) continue;
      const spareGrowth = world.rules.halfOnly ? source.growth / 2 : source.growth;
      const timeLeft = world.endTime - world.time;
      const target = best(world.planets, (planet) => {
        const cost = planet === source ? 0 : forecast.need(planet, source);
        if (cost === 0) return undefined;
        const savingUp = Math.max(0, cost - spare) / spareGrowth;
        const repaidAfter = savingUp + source.timeTo(planet) + cost / planet.growth;
        return planet.owner === 'neutral' && repaidAfter > timeLeft ? undefined : -repaidAfter;
      });
      const cost = target && forecast.need(target, source);
      if (cost && cost <= spare) world.send(source, target, cost);
    }
  },
});
