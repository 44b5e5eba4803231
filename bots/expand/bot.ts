import { best, defineBot, type Planet, type World } from 'sw-bench';

// A stand-in for the organisers' unpublished `expand`. It spends only its surplus, on the neutral that repays its
// price soonest, and turns on the enemy when no neutral is worth buying.
export default defineBot({
  think(world) {
    const { forecast } = world;
    for (;;) {
      let spare = 0;
      for (const planet of world.mine) spare += forecast.surplus(planet);
      if (spare === 0) return;

      const target = bestPurchase(world) ?? weakestEnemy(world);
      if (!target || soonestCost(world, target) > spare) return;
      const plan = forecast.plan(target);
      if (!plan) return;
      world.follow(plan.orders);
    }
  },
});

function bestPurchase(world: World): Planet | undefined {
  return best(world.neutrals, (target) => {
    if (world.forecast.at(target).owner !== 'neutral') return undefined;
    const repaidAt = world.forecast.payback(target);
    return repaidAt < world.endTime ? -repaidAt : undefined;
  });
}

function weakestEnemy(world: World): Planet | undefined {
  return best(world.planets, (target) => {
    if (world.forecast.at(target).owner !== 'enemy') return undefined;
    return -soonestCost(world, target) / target.growth;
  });
}

function soonestCost(world: World, target: Planet): number {
  const nearest = best(world.mine, (source) => (source === target ? undefined : -source.timeTo(target)));
  return nearest ? world.forecast.need(target, nearest) : Number.POSITIVE_INFINITY;
}
