// A *mission* lands enough ships on one planet, at one step, to have it for good. Buying a neutral, sniping one that the
// enemy has just paid for, attacking and rescuing are all missions: they differ only in who holds the planet at that
// step. A mission's *gain* is what it adds to our lead if the enemy fights for the planet. Its *worth* ranks it among
// the others: the growth that it wins per ship, discounted for the wait and for the risk.

import type { World } from 'sw-bench';
import { type Chart, NEUTRAL, OURS, type Site, series, THEIRS } from './chart.ts';
import { findReach } from './future.ts';
import type { Params } from './parameters.ts';
import { stepsBeyond, tenureAfter } from './tenure.ts';

export interface Mission {
  readonly target: Site;
  readonly arrival: number;
  readonly ships: number;
  readonly gain: number;
  readonly worth: number;
}

/** The free ships that can land on the target by each step. */
const supply = series();
/** The garrison that it needs at each step to outlast the fleets in flight. */
const reserve = series();
/** The most that a landing at each step can use up in the fight, and leave the rest of the supply enough to outlast them. */
const budget = series();

/** The best step at which to land on a planet, if there is any that we can afford. */
export function bestMission(world: World, chart: Chart, target: Site, params: Params): Mission | undefined {
  const { horizon, stepsLeft } = chart;
  const { side, growth } = target;
  const first = findSupply(chart, target);
  if (first > horizon) return undefined;
  findReach(chart, target);
  findReserve(chart, target, first, params.margin);
  const { turnBased } = world.rules;
  const stake = growth * (side[horizon] === NEUTRAL ? 1 : side[0] === OURS ? params.rescueWorth : params.enemyWorth);
  let arrival = 0;
  let ships = 0;
  let best = Number.NEGATIVE_INFINITY;
  for (let k = first; k <= horizon && k < stepsLeft; k++) {
    if (supply[k] < 1) continue;
    // A rescue lands at the last moment, which leaves its ships free for longest.
    if (side[k] === OURS && side[k + 1] === OURS) continue;
    // The head of a stream would land before the enemy has paid.
    if (!turnBased && side[k] === THEIRS && side[k - 1] === NEUTRAL) continue;
    const fight = toOvercome(chart, target, k, params);
    const need = Math.max(1, Math.ceil(reserve[k] + fight));
    // Not all of the reserve has to land at once: ships that come later can meet the enemy's later fleets.
    if (need > supply[k] && Math.ceil(fight) > budget[k]) continue;
    const impatience = params.impatience * (side[k] === OURS ? params.rescueImpatience : 1);
    const worth = Math.log(stake / (need + params.overhead)) - impatience * k;
    if (worth <= best) continue;
    best = worth;
    arrival = k;
    ships = need;
  }
  return ships > 0 ? appraised(chart, target, arrival, ships, best, params) : undefined;
}

function appraised(
  chart: Chart,
  target: Site,
  arrival: number,
  ships: number,
  worth: number,
  params: Params,
): Mission | undefined {
  const { side, growth } = target;
  const steps = Math.min(chart.horizon, chart.stepsLeft) + 1 - arrival + stepsBeyond(chart, params);
  const held = tenureAfter(chart, target, arrival, Math.min(ships, supply[arrival]), params);
  const price = side[arrival] === NEUTRAL ? target.ships[arrival] : 0;
  // What would have been the enemy's counts twice, and so does a price that it would have paid.
  const swing = side[chart.horizon] === THEIRS ? 2 : 1;
  // A neutral that we pay for and lose is a gift. A failed attack costs the enemy as much as us, and ties it down.
  const ifLost = side[arrival] !== NEUTRAL ? params.nuisance : swing === 1 ? -params.gift : 0;
  const gain = swing * (growth * (held + ifLost * (steps - held)) - price);
  if (gain <= 0) return undefined;
  const discount = params.prudence * Math.log(gain / (swing * growth * steps));
  return { target, arrival, ships, gain, worth: worth + discount + urgencyOf(chart, target, arrival, params) };
}

/** A neutral that the enemy could soon reach will not wait for us. */
function urgencyOf({ horizon }: Chart, { side, neighbours, planet }: Site, arrival: number, params: Params): number {
  const rival = side[horizon] === NEUTRAL && neighbours.find(({ fate }) => fate === THEIRS);
  if (!rival) return 0;
  return params.urgency * Math.exp(-Math.max(0, rival.stepsTo[planet.id] - arrival) / params.urgencyRange);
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

/** From the horizon back, keeping the lowest that the planet's income sinks to, without and with the supply. */
function findReserve({ horizon }: Chart, { income }: Site, first: number, margin: number): void {
  let lowest = Number.POSITIVE_INFINITY;
  let lowestWithHelp = Number.POSITIVE_INFINITY;
  for (let k = horizon; k >= first; k--) {
    reserve[k] = Math.max(0, income[k] - lowest + margin);
    budget[k] = Math.min(supply[k], lowestWithHelp - income[k] - margin);
    lowest = Math.min(lowest, income[k]);
    lowestWithHelp = Math.min(lowestWithHelp, income[k] + supply[k - 1]);
  }
}

/** The ships that a landing at step `k` uses up on the garrison. One of our own counts in its favour. */
function toOvercome(chart: Chart, { side, ships, theirReach }: Site, k: number, params: Params): number {
  const { toCapture, boldness } = chart;
  if (side[k] === OURS) return -ships[k];
  if (side[k] === NEUTRAL) return ships[k] + toCapture + params.escort * theirReach[k];
  const respect = params.respect / (1 + params.gamble * (boldness - 1));
  return ships[k] + Math.max(toCapture, params.margin) + respect * theirReach[k - 1];
}
