import type { Plan, Planet, World } from 'sw-bench';

/** Decides whether and how to take a planet. */
export type Planner = (world: World, target: Planet) => Plan | undefined;

/** Follows a plan for each planet that has one, the worthiest first. */
export function takeTargets(world: World, planFor: Planner): void {
  const ranked = world.planets.flatMap((target) => {
    const plan = planFor(world, target);
    return plan ? { target, worth: worthOf(world, target, plan) } : [];
  });
  ranked.sort((a, b) => b.worth - a.worth);
  // Each is planned again, since those before it have taken ships.
  for (const { target } of ranked) world.follow(planFor(world, target)?.orders ?? []);
}

/** Growth per ship, discounted for the wait. Growth that would be the enemy's counts three times. */
function worthOf(world: World, target: Planet, plan: Plan): number {
  const growth = target.growth * (world.forecast.at(target).owner === 'enemy' ? 3 : 1);
  return (growth / (plan.ships + 8)) * Math.exp(-0.25 * (plan.arriveAt - world.time));
}
