import { gameOf } from '../../sdk/games/index.ts';
import type { Batch, Clock, Pairing } from './batch.ts';
import type { ProgramBuild } from './build.ts';

export function programsIn({ bots }: Batch, { ours, theirs }: Pairing): ProgramBuild[] {
  return [...ours, ...theirs].map((bot) => bots[bot].build).filter((build) => build.kind === 'program');
}

/** Real time is right for every program, so only one that says otherwise gets the virtual clock unasked. */
export function clockOf(batch: Batch, pairing: Pairing): Clock {
  const programs = programsIn(batch, pairing);
  if (gameOf(batch).pace.kind === 'turns' || programs.length === 0) return 'virtual';
  return batch.clock ?? (programs.every((program) => program.clock === 'virtual') ? 'virtual' : 'real');
}

export const followsWall = (batch: Batch): boolean =>
  batch.pairings.some((pairing) => clockOf(batch, pairing) !== 'virtual');

export const isScaled = (clock: Clock): clock is `${number}x` => clock !== 'virtual' && clock !== 'real';

/** Game time per wall time. */
export function speedOf(clock: Exclude<Clock, 'virtual'>): number {
  return clock === 'real' ? 1 : Number.parseFloat(clock);
}
