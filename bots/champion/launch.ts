// Missions are booked greedily, the worthiest first, from the nearest planets first, unless their exposure outweighs
// their gain. Only ships that would otherwise be late leave; the others are just booked, and the next look plans afresh.
// So the enemy learns of a plan as late as possible, and no plan outlives its reasons.

import type { World } from 'sw-bench';
import { type Chart, canSend, dispatch } from './chart.ts';
import { exposureOf } from './exposure.ts';
import { bestMission, type Mission } from './missions.ts';
import type { Params } from './parameters.ts';
import { type Leg, Side, type Site } from './site.ts';

export function launchMissions(world: World, chart: Chart, params: Params): void {
  const queue: Mission[] = [];
  for (const site of chart.sites) {
    const side = site.side[chart.horizon];
    if (side !== Side.Theirs && (side !== Side.Neutral || site.fate === Side.Ours)) continue;
    const mission = bestMission(world, chart, site, params);
    if (mission) queue.push(mission);
  }
  queue.sort(byWorth);
  for (let top = queue.pop(), isFresh = true; top && canSend(chart); top = queue.pop(), isFresh = false) {
    // The missions booked so far may have taken its ships.
    const mission = isFresh ? top : bestMission(world, chart, top.target, params);
    if (mission === undefined) continue;
    if (queue.length === 0 || mission.worth >= queue[queue.length - 1].worth) launch(world, chart, mission, params);
    else {
      queue.push(mission);
      queue.sort(byWorth);
    }
  }
}

const byWorth = (a: Mission, b: Mission): number => a.worth - b.worth;

interface Booking extends Leg {
  readonly due: number;
}

function launch(world: World, chart: Chart, mission: Mission, params: Params): void {
  const { target, arrival, gain } = mission;
  const holder = target.side[arrival];
  const trip = { legs: legsOf(world, mission, params), target, arrival };
  const fear = holder === Side.Neutral ? params.buyFear : holder === Side.Ours ? params.rescueFear : params.attackFear;
  if (fear * exposureOf(chart, trip, params) > gain) return;
  for (const leg of trip.legs) {
    if (leg.due > 0) dispatch(world, leg.source, target, leg.due);
    book(chart, leg, leg.due > 0 ? 0 : params.slack);
  }
  chart.trips.push(trip);
  if (arrival < target.heldFrom) {
    target.heldFrom = arrival + 1;
    target.tripsCounted = -1;
  }
}

function legsOf(world: World, { target, arrival, ships }: Mission, params: Params): Booking[] {
  const legs: Booking[] = [];
  let missing = ships;
  for (const source of target.neighbours) {
    if (missing <= 0) break;
    // Ships that come late still hold off the enemy's later fleets.
    const leave = Math.max(0, arrival - source.stepsTo[target.id]);
    if (!source.obeys || source.oursFrom > leave || source.free[leave] <= 0) continue;
    const share = Math.min(missing, source.free[leave]);
    const due = dueNow(world, source, share, leave, params);
    legs.push({ source, ships: Math.max(share, due), leave, due });
    missing -= Math.max(share, due);
  }
  return legs;
}

/** The ships of a source's share that cannot wait for the next look. */
function dueNow(world: World, { free, planet }: Site, share: number, leave: number, params: Params): number {
  if (!world.rules.halfOnly) return leave === 0 ? Math.min(Math.ceil(share), planet.ships) : 0;
  if (free[0] === 0) return 0;
  // A share goes as a half in each turn. Without this turn's, the planet would still hold that half, less what the
  // later turns send of it: so half / 2 ** leave more ships would miss the landing.
  const half = planet.ships >> 1;
  const short = share - free[leave] + half / 2 ** leave;
  return leave === 0 || short > params.leeway * share ? half : 0;
}

function book({ horizon }: Chart, { source, ships, leave }: Leg, slack: number): void {
  const { free, hasSent } = source;
  source.quietUntil = -1;
  for (let k = leave; k <= horizon; k++) free[k] = Math.max(0, free[k] - ships - slack);
  for (let k = 0; k < leave; k++) free[k] = Math.min(free[k], free[leave]);
  if (hasSent) free[0] = 0;
}
