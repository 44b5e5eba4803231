// The two ways to play a match that has programs in it.

import { launchOf } from '../../bots/programs/launch.ts';
import type { Batch } from '../../model/batch.ts';
import { followsWall } from '../../model/clocks.ts';
import { followWall } from './follow-wall.ts';
import type { Match } from './match.ts';

export interface Load {
  /** Whether the machine's load may have spoilt the result. */
  readonly inDoubt: boolean;
  /** Whether it must be played again at once, since a warm JVM or a chance delay may have changed the result. */
  readonly needsReplay: boolean;
  /** On a wall clock, the cores that the programs kept busy. */
  readonly cores?: number;
}

let lastChunk: Promise<unknown> = Promise.resolve();

/**
 * A worker's chunks wait for each other, so that it needs only one warm JVM for each seat. Other programs gain from
 * two chunks at once, since the worker can serve one match while another waits for an answer.
 */
export function inTurn<Result>(batch: Batch, playChunk: () => Promise<Result>): Promise<Result> {
  const launches = batch.bots.flatMap(({ build }) => (build.kind === 'program' ? launchOf(build.codeHash) : []));
  if (followsWall(batch) || (launches.length > 0 && launches.every(({ java }) => !java))) return playChunk();
  const chunk = lastChunk.then(playChunk);
  lastChunk = chunk;
  return chunk;
}

export async function playWithPrograms(match: Match): Promise<Load> {
  const load = await playOnItsClock(match).finally(() => match.finish());
  const verdicts = await Promise.all(match.programs.map((program) => program.counts));
  return { ...load, needsReplay: verdicts.includes(false) };
}

async function playOnItsClock(match: Match): Promise<Omit<Load, 'needsReplay'>> {
  if (match.clock === 'virtual') {
    await waitForEach(match);
    return { inDoubt: match.programs.some((program) => program.timedOut()) };
  }
  const started = performance.now();
  const inDoubt = await followWall(match, match.clock);
  const cpuMs = match.programs.reduce((sum, program) => sum + program.cpuMs(), 0);
  return { inDoubt, cores: cpuMs / (performance.now() - started) };
}

/** The game moves on whenever the program that is due has answered. */
function waitForEach(match: Match): Promise<void> {
  return new Promise((resolve, reject) => {
    const step = (): void => {
      match.step(Number.POSITIVE_INFINITY);
      if (match.isDone()) resolve();
    };
    // The log of a transcribed match is dated, so what a program printed before it answered must be read first.
    match.listener = { onNews: match.transcribed ? () => setImmediate(step) : step, onError: reject };
    step();
  });
}
