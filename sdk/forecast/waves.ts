import type { FleetState } from '../board.ts';
import { MAX_SEATS, type Route, sideOf } from '../rules.ts';

/** Ships expected to land on a planet together. Negative ships are a departure that a plan has booked. */
export interface Wave {
  tick: number;
  ships: number;
  readonly player: number;
  readonly side: number;
  /** Undefined for a what-if. */
  readonly fleet: FleetState | undefined;
  /** How many ships of the same fleet land after this wave. */
  readonly behind: number;
  /** Within a tick, lower ranks land first. */
  readonly rank: number;
}

const LAST_RANK = 2 ** 30 - 1;

// A real stream's count scatters by about the square root of its size, so finer steps would add only work.
const MAX_WAVES = 12;

/** Arrays that are made in one place are of one kind to V8, so the code that reads them is compiled only once. */
export const roomForWaves = (count: number): Wave[] => new Array(count);

/** When the ships ranked `first` up to `end` in a fleet's order of landing are expected, in ticks from launch. */
export function flightTicks(route: Route, launched: number, first: number, end: number): number {
  return route.quantile((first + end) / (2 * launched));
}

/** Spreads a fleet over the quantiles of its route. */
export function wavesOf(route: Route, launchTick: number, player: number, ships: number, fleet?: FleetState): Wave[] {
  const isExact = route.earliest === route.latest;
  const count = isExact ? 1 : Math.min(ships, MAX_WAVES);
  // Exact landings go by launch and then by seat, in whatever order the what-ifs were made.
  const rank = isExact ? launchTick * MAX_SEATS + player : LAST_RANK;
  const waves = roomForWaves(count);
  for (let index = 0, first = 0; index < count; index++) {
    const end = Math.floor((ships * (index + 1)) / count);
    const tick = launchTick + flightTicks(route, ships, first, end);
    waves[index] = { tick, ships: end - first, player, side: sideOf(player), fleet, behind: ships - end, rank };
    first = end;
  }
  return waves;
}

export function departure(tick: number, player: number, ships: number): Wave[] {
  const waves = roomForWaves(1);
  waves[0] = { tick, ships: -ships, player, side: sideOf(player), fleet: undefined, behind: 0, rank: LAST_RANK };
  return waves;
}

const landsBefore = (a: Wave, b: Wave): boolean => a.tick < b.tick || (a.tick === b.tick && a.rank < b.rank);

/**
 * Merges two lists that are in order of landing. Of two equal waves, the older lands first. It works from the end, so
 * `into` may be `older` itself, and then only the waves that land after a new one move.
 */
export function merge(older: readonly Wave[], newer: readonly Wave[], into: Wave[]): void {
  let o = older.length - 1;
  for (let n = newer.length - 1; n >= 0; n--) {
    for (; o >= 0 && landsBefore(newer[n], older[o]); o--) into[o + n + 1] = older[o];
    into[o + n + 1] = newer[n];
  }
  if (into !== older) for (; o >= 0; o--) into[o] = older[o];
}
