// The parts from which a replay's frames and landings are put together.

import { NEVER } from '../../rules.ts';
import { type Flight, type Frame, flyingAt } from '../playback.ts';
import type { Reading } from './protocol.ts';
import { FRAME_SECONDS } from './rules.ts';

export const tickAt = (seconds: number): number => Math.round(seconds / FRAME_SECONDS);

export const frameOf = (tick: number, readings: readonly Reading[], launches: number): Frame => ({
  tick,
  owners: readings.map(({ owner }) => owner),
  ships: readings.map(({ ships }) => ships),
  launches,
});

/** Leaves a fleet with that many crafts in flight at a tick, and forgets its later landings. */
export function landDownTo(flight: Flight, flying: number, tick: number): void {
  const { landings } = flight;
  while (landings.length > 0 && (landings[landings.length - 1][0] >= tick || flyingAt(flight, NEVER) < flying))
    landings.pop();
  const landed = flyingAt(flight, NEVER) - flying;
  if (landed > 0) landings.push([tick, landed]);
  flight.endTick = flying === 0 ? landings[landings.length - 1][0] : NEVER;
}
