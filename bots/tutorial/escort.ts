import type { Plan, Planet, World } from 'sw-bench';
import { carefulPlan } from './careful.ts';

export function escortedPlan(world: World, target: Planet): Plan | undefined {
  const { forecast } = world;
  const plan = carefulPlan(world, target);
  if (!plan) return undefined;
  const answer = forecast.reach(target, plan.arriveAt, 'enemy');
  const isAttack = forecast.at(target, plan.arriveAt).owner === 'enemy';
  if (isAttack && plan.ships + 0.7 * answer > forecast.reach(target, plan.arriveAt)) return undefined;

  const escort = answer + (forecast.at(target).owner === 'enemy' ? 3 : 0);
  const orders = plan.orders.map((order) => ({
    ...order,
    ships: Math.min(order.ships + escort, forecast.surplus(order.from, order.at)),
  }));
  return { ...plan, orders };
}
