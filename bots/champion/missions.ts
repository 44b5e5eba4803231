// A *mission* lands enough ships on one planet, at one step, to have it for good. Buying a neutral, sniping one that the
// enemy has just paid for, attacking and rescuing are all missions: they differ only in who holds the planet at that
// step. A mission's *worth* is the growth that it wins per ship, discounted for the wait.

import type { World } from 'sw-bench';
import { type Chart, NEUTRAL, OURS, type Site, series, THEIRS } from './chart.ts';
import { findReach } from './future.ts';
import type { Params } from './parameters.ts';

export interface Mission {
  readonly target: Site;
  readonly arrival: number;
  readonly ships: number;
  readonly worth: number;
}

/** The free ships that can land on the target by each step. */
const supply = series();
/** The garrison that it needs at each step to outlast the fleets in flight. */
const reserve = series();

/** The best step at which to land on a planet, if there is any that we can afford. */
export function bestMission(world: World, chart: Chart, target: Site, params: Params): Mission | undefined {
  const { horizon } = chart;
  const { side, ships, growth } = target;
  const first = findSupply(chart, target);
  if (first > horizon) return undefined;
  findReach(chart, target);
  findReserve(chart, target, first, params.margin);
  const { turnBased } = world.rules;
  const stepsLeft = (world.endTime - world.time) / chart.step;
  const stake = growth * (side[horizon] === NEUTRAL ? 1 : side[0] === OURS ? params.rescueWorth : params.enemyWorth);
  let best: Mission | undefined;
  for (let k = first; k <= horizon && k < stepsLeft; k++) {
    if (supply[k] < 1) continue;
    // A rescue lands at the last moment, which leaves its ships free for longest.
    if (side[k] === OURS && side[k + 1] === OURS) continue;
    // The head of a stream would land before the enemy has paid.
    if (!turnBased && side[k] === THEIRS && side[k - 1] === NEUTRAL) continue;
    const need = Math.max(1, Math.ceil(reserve[k] + toOvercome(chart, target, k, params)));
    if (need > supply[k]) continue;
    const worth = Math.log(stake / (need + params.overhead)) - params.impatience * k;
    if (best && worth <= best.worth) continue;
    if (side[k] === NEUTRAL && (k + ships[k] / growth > stepsLeft || !isSafeBuy(chart, target, k, params))) continue;
    best = { target, arrival: k, ships: need, worth };
  }
  return best;
}

/** Returns the first step by which any ship can land. */
function findSupply({ horizon }: Chart, target: Site): number {
  const { id } = target.planet;
  let first = horizon + 1;
  for (let k = 0; k <= horizon; k++) supply[k] = 0;
  for (const { stepsTo, free, obeys, oursFrom } of target.neighbours) {
    const flight = stepsTo[id];
    if (flight > horizon) break;
    if (!obeys) continue;
    first = Math.min(first, oursFrom + flight);
    for (let k = oursFrom + flight; k <= horizon; k++) supply[k] += free[k - flight];
  }
  return first;
}

function findReserve({ horizon }: Chart, { income }: Site, first: number, margin: number): void {
  let lowest = Number.POSITIVE_INFINITY;
  for (let k = horizon; k >= first; k--) {
    reserve[k] = Math.max(0, income[k] - lowest + margin);
    lowest = Math.min(lowest, income[k]);
  }
}

/** The ships that a landing at step `k` uses up on the garrison. One of our own counts in its favour. */
function toOvercome({ toCapture }: Chart, { side, ships, theirReach }: Site, k: number, params: Params): number {
  if (side[k] === OURS) return -ships[k];
  if (side[k] === NEUTRAL) return ships[k] + toCapture + params.escort * theirReach[k];
  return ships[k] + Math.max(toCapture, params.margin) + params.respect * theirReach[k - 1];
}

/** Ships spent on a neutral kill no enemy, so it must stay ours for long enough to grow them back. */
function isSafeBuy({ horizon, boldness }: Chart, target: Site, arrival: number, params: Params): boolean {
  const { ships, income, growth, ourReach, theirReach } = target;
  const price = ships[arrival];
  const until = Math.min(horizon, arrival + 1 + (params.holdFor * price) / growth);
  for (let k = arrival + 1; k <= until; k++) {
    const help = supply[k] + params.sharing * Math.max(0, ourReach[k] - supply[k]);
    if ((help - price + income[k] - income[arrival]) * boldness < params.wariness * theirReach[k]) return false;
  }
  return true;
}
