// Missions are booked greedily, the worthiest first, from the nearest planets first. A source's *slack* is how long it
// can wait and still land on time. Only ships with no slack leave; the others are just booked, and the next look plans
// afresh. So the enemy learns of a plan as late as possible, and no plan outlives its reasons.

import type { World } from 'sw-bench';
import { type Chart, dispatch, NEUTRAL, OURS, type Site, THEIRS } from './chart.ts';
import { bestMission, type Mission } from './missions.ts';
import type { Params } from './parameters.ts';

export function launchMissions(world: World, chart: Chart, params: Params): void {
  const queue: Mission[] = [];
  for (const site of chart.sites) {
    const side = site.side[chart.horizon];
    if (side !== THEIRS && (side !== NEUTRAL || site.fate === OURS)) continue;
    const mission = bestMission(world, chart, site, params);
    if (mission) queue.push(mission);
  }
  queue.sort(byWorth);
  for (let top = queue.pop(), isFresh = true; top; top = queue.pop(), isFresh = false) {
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

function launch(world: World, chart: Chart, { target, arrival, ships }: Mission, params: Params): void {
  let missing = ships;
  for (const source of target.neighbours) {
    const slack = arrival - source.stepsTo[target.planet.id];
    if (slack < 0 || missing <= 0) break;
    if (!source.obeys || source.oursFrom > slack || source.free[slack] <= 0) continue;
    const share = Math.min(missing, source.free[slack]);
    const now = dueNow(world, source, share, slack, params);
    if (now > 0) dispatch(world, source, target, now);
    book(chart, source, Math.max(share, now), slack);
    missing -= Math.max(share, now);
  }
}

/** The ships of a source's share that cannot wait for the next look. */
function dueNow(world: World, { free, planet }: Site, share: number, slack: number, params: Params): number {
  if (!world.rules.halfOnly) return slack === 0 ? Math.min(Math.ceil(share), planet.ships) : 0;
  if (free[0] === 0) return 0;
  // A share goes in instalments, and starting them a turn later would leave it short by this many ships.
  const half = planet.ships >> 1;
  const short = share - free[slack] + half / 2 ** slack;
  return slack === 0 || short > params.leeway * share ? half : 0;
}

function book({ horizon }: Chart, { free, hasSent }: Site, ships: number, leave: number): void {
  for (let k = leave; k <= horizon; k++) free[k] = Math.max(0, free[k] - ships);
  for (let k = 0; k < leave; k++) free[k] = Math.min(free[k], free[leave]);
  if (hasSent) free[0] = 0;
}
