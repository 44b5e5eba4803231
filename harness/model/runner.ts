import type { MatchRecord } from '../../analysis/record.ts';
import type { Batch } from './batch.ts';

/** A record on its way from a worker to the store. */
export interface PlayedRecord extends MatchRecord {
  /** For a match that is kept: its bytes, in base 64. */
  readonly packed?: string;
}

export interface PlayRequest {
  /** The first match to play, and the one after the last. By default, the whole batch. */
  readonly from?: number;
  readonly until?: number;
  /** Stops at once, and drops the matches under way. */
  readonly signal?: AbortSignal;
  /** Called in match order, whatever order they finish in. `lines` holds the same records as JSON Lines. */
  onRecords(records: readonly PlayedRecord[], lines: string): void;
}

/** Plays batches, on this machine or on others. */
export interface Runner {
  play(batch: Batch, request: PlayRequest): Promise<void>;
}
