// How many ships a planet can spare, and how many it takes, given the waves that are still to land on it.

import { NEUTRAL, opposing, sideOf } from '../rules.ts';
import type { Timeline } from './timeline.ts';

const NO_NUMBER_WILL_DO = Number.POSITIVE_INFINITY;

/** The largest fleet that whoever owns the planet at `tick` can send then, and still never lose it. */
export function surplus(timeline: Timeline, tick: number): number {
  if (tick < timeline.finalTick || timeline.lastDeparture > 0) return surplusAmongWaves(timeline, tick);
  const ships = timeline.shipsAfterWaves(tick);
  return timeline.finalSide === NEUTRAL || ships === 0 ? 0 : timeline.rules.fleetSize(ships, ships);
}

/**
 * The fewest ships of a side that, landing at `tick`, leave the planet with it once all waves are in. It can matter
 * which teammate lands them, since a departure that is booked for later needs its own player there.
 */
export function need(timeline: Timeline, side: number, tick: number, player = side): number {
  if (timeline.finalSide === side) return 0;
  const { rules } = timeline;
  if (tick < timeline.finalTick || tick > rules.lastTick) return needAmongWaves(timeline, player, tick);
  return timeline.shipsAfterWaves(tick) + rules.capturesWith || 1;
}

function surplusAmongWaves(timeline: Timeline, tick: number): number {
  const { rules } = timeline;
  const step = timeline.stepAt(tick);
  const side = sideOf(timeline.owner(step));
  if (side === NEUTRAL) return 0;
  // A half that is booked for later would shrink with any ship that left before it.
  if (rules.oneFleetPerTick && timeline.departsBetween(tick, rules.halfOnly ? rules.lastTick : tick)) return 0;
  const garrison = timeline.ships(step, tick);
  const spare = Math.floor(garrison - reserve(timeline, side, step, tick));
  if (spare <= 0) return 0;
  const ships = rules.fleetSize(Math.floor(garrison), spare);
  return ships <= spare ? ships : 0;
}

function needAmongWaves(timeline: Timeline, player: number, tick: number): number {
  if (tick > timeline.rules.lastTick) return NO_NUMBER_WILL_DO;
  const side = sideOf(player);
  const step = timeline.stepAt(tick);
  const garrison = timeline.ships(step, tick);
  const toKeep = reserve(timeline, side, step, tick);
  const toHoldThroughout =
    sideOf(timeline.owner(step)) === side
      ? Math.ceil(toKeep - garrison)
      : Math.floor(garrison) + Math.max(timeline.rules.capturesWith, Math.ceil(toKeep));
  let enough = Math.max(1, toHoldThroughout);
  if (!hasLandingOf(timeline, side, step)) return enough;
  // Friendly ships that land later may finish the job, so fewer can do.
  for (let fewest = 1; fewest < enough; ) {
    const ships = (fewest + enough) >> 1;
    if (timeline.finalSideWith(player, ships, step, tick) === side) enough = ships;
    else fewest = ships + 1;
  }
  return enough;
}

/** The garrison that a side must have at `tick` to hold the planet through all later waves. */
function reserve(timeline: Timeline, side: number, step: number, tick: number): number {
  const { rules, waves } = timeline;
  const { growthPerTick } = timeline.planet;
  // An attack that comes early meets a planet that has grown less.
  const leftOver = rules.holdsWith + growthPerTick * rules.jitterTicks;
  const lastLoss = Math.max(timeline.lastDeparture, timeline.lastLandingOf(opposing(side)));
  let most = 0;
  let lost = 0;
  for (let index = step; index < lastLoss; index++) {
    const wave = waves[index];
    const hostile = wave.side !== side;
    if (hostile && wave.ships < 0) continue;
    lost += hostile ? wave.ships : -wave.ships;
    if (!hostile && wave.ships >= 0) continue;
    const shortfall = lost - growthPerTick * (wave.tick - tick) + (hostile ? leftOver : (rules.staysBehind ?? 0));
    if (shortfall > most) most = shortfall;
  }
  return most;
}

/** Whether any ships of a side land after that step. A Batalja fleet may be empty. */
function hasLandingOf(timeline: Timeline, side: number, step: number): boolean {
  const { waves } = timeline;
  for (let index = timeline.lastLandingOf(side) - 1; index >= step; index--)
    if (waves[index].side === side && waves[index].ships > 0) return true;
  return false;
}
