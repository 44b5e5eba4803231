// What the pool and its workers say to each other.

import type { Fault } from '../../sdk/games/game.ts';
import type { Batch } from '../model/batch.ts';
import type { Declaration, SdkBuild } from '../model/build.ts';
import type { MatchSoFar, Transcript } from '../model/transcript.ts';
import type { WorkerCrash } from '../model/worker-crash.ts';

export type Inspection = (Declaration & { readonly fault?: undefined }) | { readonly fault: Fault };

export interface Chunk {
  readonly first: number;
  readonly count: number;
  /** Nothing else is under way, so the result counts whatever it is. */
  readonly alone: boolean;
}

export type Job =
  | { readonly kind: 'inspect'; readonly build: SdkBuild }
  | ({ readonly kind: 'play' } & Chunk)
  | {
      readonly kind: 'transcribe';
      readonly index: number;
      readonly untilTick: number | undefined;
      readonly live: boolean;
    };

export interface Answers {
  inspect: Inspection;
  /** Records as JSON Lines, ready to store. Fewer than asked for were `played` if the next one is in doubt. */
  play: { readonly lines: string; readonly played: number; readonly cores?: number; readonly tookMs: number };
  transcribe: Transcript;
}

export interface Request {
  readonly id: number;
  readonly job: Job;
  /** Sent only when it differs from the one before. */
  readonly batch: Batch | undefined;
  readonly crashes: readonly WorkerCrash[];
}

export interface Reply {
  readonly id: number;
  readonly answer: Answers[Job['kind']];
}

/** Any number of these may come before the reply to a live job. */
export interface ProgressMessage {
  readonly id: number;
  readonly progress: MatchSoFar;
}

/** A bot is waiting for a debugger at that address. */
export interface DebuggerMessage {
  readonly debuggerUrl: string;
}
