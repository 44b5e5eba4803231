import type { GameMap } from '../../sdk/board.ts';
import { distance, NEUTRAL, type Rules } from '../../sdk/rules.ts';
import { homeOf } from './course.ts';

/** What a report calls each feature, in the order of `mapFeatures`. */
export const MAP_FEATURES = [
  'distance to the first good neutral',
  'distance to the three nearest neutrals',
  'mean distance to the neutrals',
  'distance to the enemy',
  'mean neutral cost',
  'cost of the first good neutral',
  'total growth',
  'share of contested growth',
  'number of planets',
] as const;

/** A neutral is contested if the further home is at most this many times as far from it as the nearer. */
const CONTESTED = 1.3;

/** A map's features as one seat sees them. Those that it lacks, for want of neutrals, are NaN. */
export function mapFeatures(rules: Rules, map: GameMap, seat: number): number[] {
  const home = homeOf(map, seat);
  const enemy = homeOf(map, 1 - seat);
  let growth = 0;
  let neutralGrowth = 0;
  let contested = 0;
  let neutrals = 0;
  let cost = 0;
  let distances = 0;
  let first = Infinity;
  let second = Infinity;
  let third = Infinity;
  for (const planet of map) {
    const rate = rules.growthPerTick(planet);
    growth += rate;
    if (planet.owner !== NEUTRAL) continue;
    const ours = distance(home, planet);
    const theirs = distance(enemy, planet);
    neutrals++;
    neutralGrowth += rate;
    cost += planet.ships;
    distances += ours;
    third = Math.min(third, Math.max(second, ours));
    second = Math.min(second, Math.max(first, ours));
    first = Math.min(first, ours);
    if (ours <= CONTESTED * theirs && theirs <= CONTESTED * ours) contested += rate;
  }
  // A good neutral gives at least the map's usual growth for its cost.
  let goodDistance = Number.NaN;
  let goodCost = Number.NaN;
  for (const planet of map) {
    if (planet.owner !== NEUTRAL || rules.growthPerTick(planet) * cost < neutralGrowth * planet.ships) continue;
    const away = distance(home, planet);
    if (away >= goodDistance) continue;
    goodDistance = away;
    goodCost = planet.ships;
  }
  return [
    goodDistance,
    neutrals < 3 ? Number.NaN : (first + second + third) / 3,
    distances / neutrals,
    distance(home, enemy),
    cost / neutrals,
    goodCost,
    growth / rules.tickLength,
    contested / growth,
    map.length,
  ];
}
