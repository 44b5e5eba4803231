// What a command and the queue's workers agree on.

import type { Batch } from '../../model/batch.ts';
import { KIT_VERSION } from '../../system/kit.ts';
import type { Peer } from './server.ts';

/** A worker of another version never so much as sees a job. */
export const QUEUE_NAME = `sw-bench-${KIT_VERSION}`;

/** A hash that holds one batch in its field `batch`, and each of its bots under that bot's own hash. */
export const batchKey = (batchId: string): string => `sw-bench:batch:${batchId}`;

export interface PostedBatch extends Omit<Batch, 'bots'> {
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
}

export interface ChunkJob {
  readonly batchId: string;
  readonly first: number;
  readonly count: number;
  /** Who is to be told the outcome. */
  readonly run: Peer;
}

export type Outcome = { readonly batchId: string; readonly first: number } & (
  | { readonly lines: string; readonly tookMs: number }
  | { readonly error: string }
);
