// A *mission* lands enough ships on one planet, at one step, to have it for good. Buying a neutral, sniping one that the
// enemy has just paid for, attacking and rescuing are all missions: they differ only in who holds the planet at that
// step. A mission's *gain* is what it adds to our lead if the enemy fights for the planet. Its *worth* ranks it among
// the others: the growth that it wins per ship, discounted for the wait and for the risk.

import type { World } from 'sw-bench';
import type { Chart } from './chart.ts';
import { findTheirReach } from './future.ts';
import type { Params } from './parameters.ts';
import { addUp, series } from './series.ts';
import { Side, type Site } from './site.ts';
import { ROUNDING, stepsBeyond, tenureAfter } from './tenure.ts';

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
  const first = firstAffordable(chart, target, params);
  if (first > horizon) return undefined;
  findReserve(chart, target, first, params.margin);
  const { turnBased } = world.rules;
  const stake =
    growth * (side[horizon] === Side.Neutral ? 1 : side[0] === Side.Ours ? params.rescueWorth : params.enemyWorth);
  let arrival = 0;
  let ships = 0;
  let best = Number.NEGATIVE_INFINITY;
  // No later landing can be worth more than one of a single ship.
  const cheapest = Math.log(stake / (1 + params.overhead));
  const leastImpatience = params.impatience * Math.min(1, params.rescueImpatience);
  for (let k = first; k <= horizon && k < stepsLeft && cheapest - leastImpatience * k > best; k++) {
    if (supply[k] < 1) continue;
    // A rescue lands at the last moment, which leaves its ships free for longest.
    if (side[k] === Side.Ours && side[k + 1] === Side.Ours) continue;
    // The head of a stream would land before the enemy has paid.
    if (!turnBased && side[k] === Side.Theirs && side[k - 1] === Side.Neutral) continue;
    const fight = toOvercome(chart, target, k, params);
    const need = Math.max(1, Math.ceil(reserve[k] + fight));
    // Not all of the reserve has to land at once: ships that come later can meet the enemy's later fleets.
    if (need > supply[k] && Math.ceil(fight) > budget[k]) continue;
    // A later landing of the same kind must be cheaper to be better.
    if (ships > 0 && need >= ships && side[k] === side[arrival]) continue;
    const impatience = params.impatience * (side[k] === Side.Ours ? params.rescueImpatience : 1);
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
  const steps = stepsAfter(chart, arrival, params);
  const held = tenureAfter(chart, target, arrival, Math.min(ships, supply[arrival]), params);
  const price = side[arrival] === Side.Neutral ? target.ships[arrival] : 0;
  // What would have been the enemy's counts twice, and so does a price that it would have paid.
  const swing = side[chart.horizon] === Side.Theirs ? 2 : 1;
  // A neutral that we pay for and lose is a gift. A failed attack costs the enemy as much as us, and ties it down.
  const ifLost = side[arrival] !== Side.Neutral ? params.nuisance : swing === 1 ? -params.gift : 0;
  const gain = swing * (growth * (held + ifLost * (steps - held)) - price);
  if (gain <= 0) return undefined;
  const discount = params.prudence * Math.log(gain / (swing * growth * steps));
  return { target, arrival, ships, gain, worth: worth + discount + urgencyOf(chart, target, arrival, params) };
}

/** A neutral that the enemy could soon reach will not wait for us. */
function urgencyOf({ horizon }: Chart, { side, neighbours, id }: Site, arrival: number, params: Params): number {
  const rival = side[horizon] === Side.Neutral && neighbours.find(({ fate }) => fate === Side.Theirs);
  if (!rival) return 0;
  return params.urgency * Math.exp(-Math.max(0, rival.stepsTo[id] - arrival) / params.urgencyRange);
}

/** Finds the supply, and returns the first step at which it can win the fight on the target. */
function firstAffordable(chart: Chart, target: Site, params: Params): number {
  const { horizon } = chart;
  const { side, ships } = target;
  if (neverPays(chart, target, 1, params)) return horizon + 1;
  addUp(supply, chart.ourFree, target.flights, horizon);
  let k = 1;
  // Many a garrison is too large even with no help, which spares adding that up.
  while (k <= horizon && (supply[k] < 1 || (side[k] !== Side.Ours && ships[k] > supply[k]))) k++;
  if (k > horizon || neverPays(chart, target, k, params)) return horizon + 1;
  findTheirReach(chart, target);
  while (k <= horizon && toOvercome(chart, target, k, params) > supply[k]) k++;
  return k;
}

/** Whether it is a neutral that could not grow back its price, even if bought at that step and never lost. */
function neverPays(chart: Chart, { side, ships, growth }: Site, arrival: number, params: Params): boolean {
  return (
    side[chart.horizon] === Side.Neutral &&
    growth * stepsAfter(chart, arrival, params) < ships[chart.horizon] - ROUNDING
  );
}

/** The steps that count towards the gain of a landing. */
const stepsAfter = (chart: Chart, arrival: number, params: Params): number =>
  Math.min(chart.horizon, chart.stepsLeft) + 1 - arrival + stepsBeyond(chart, params);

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
  if (side[k] === Side.Ours) return -ships[k];
  if (side[k] === Side.Neutral) return ships[k] + toCapture + params.escort * theirReach[k];
  const respect = params.respect / (1 + params.gamble * (boldness - 1));
  return ships[k] + Math.max(toCapture, params.margin) + respect * theirReach[k - 1];
}
