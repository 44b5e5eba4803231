// What a command and the queue's workers agree on.

import type { Batch } from '../../model/batch.ts';
import { KIT_VERSION } from '../../system/kit.ts';

/** A worker of another version never so much as sees a job. */
export const QUEUE_NAME = `chunks-${KIT_VERSION}`;

/** Every key begins with it, so that one pattern gives a Redis user all that it needs. */
export const KEY_PREFIX = 'sw-bench';
/** BullMQ would ask for the version with INFO, which a server's users often may not call. */
export const QUEUE_OPTIONS = { prefix: KEY_PREFIX, skipVersionCheck: true };
/** What a killed command leaves on the server disappears after this. */
export const KEPT_SECONDS = 60;

/** A sorted set of peers, each with the second at which it last called in. */
export const PEERS_KEY = `${KEY_PREFIX}:peers`;

/** A list of the outcomes that a command has yet to read. */
export const outcomesKey = (peerId: string): string => `${KEY_PREFIX}:outcomes:${peerId}`;

/** A hash that holds one batch in its field `batch`, and each of its bots under that bot's own hash. */
export const batchKey = (batchId: string): string => `${KEY_PREFIX}:batch:${batchId}`;

/** A command that is playing a batch, or a worker. */
export interface Peer {
  readonly role: 'run' | 'worker';
  readonly id: string;
  readonly kit: string;
  readonly host: string;
  readonly cores: number;
}

export interface PostedBatch extends Omit<Batch, 'bots'> {
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
}

export interface ChunkJob {
  readonly batchId: string;
  readonly first: number;
  readonly count: number;
  /** The id of the peer that waits for the outcome. */
  readonly replyTo: string;
}

export type Outcome = { readonly batchId: string; readonly first: number } & (
  | { readonly lines: string; readonly tookMs: number }
  | { readonly error: string }
);
