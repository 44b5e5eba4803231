import type { Plan, Planet, World } from 'sw-bench';

export function carefulPlan(world: World, target: Planet): Plan | undefined {
  const { forecast } = world;
  // If the enemy is buying it, land just after it has paid.
  const snipe = forecast.snipes().find(({ planet }) => planet === target);
  const plan = forecast.plan(target, snipe?.time);
  // Times are seconds in Space War, and turns in Batalja.
  const longestWait = world.rules.turnBased ? 60 : 3.5;
  if (!plan || plan.arriveAt > world.time + longestWait) return undefined;
  if (forecast.at(target, plan.arriveAt).owner !== 'neutral') return plan;

  // A neutral must pay for itself before the end, and be ours to hold while it does.
  const paidBack = forecast.payback(target, plan.arriveAt);
  if (paidBack > world.endTime) return undefined;
  return forecast.reach(target, paidBack) >= 2 * forecast.reach(target, paidBack, 'enemy') ? plan : undefined;
}
