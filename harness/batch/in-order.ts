import type { MatchRecord } from '../../analysis/record.ts';
import type { Batch } from './batch.ts';

export interface Playing {
  /** The first match to play, and the one after the last. By default, the whole batch. */
  readonly from?: number;
  readonly until?: number;
  /** Stops at once, and drops the matches under way. */
  readonly signal?: AbortSignal;
  /** Called in match order, whatever order they finish in. `lines` holds the same records as JSON Lines. */
  onRecords(records: readonly MatchRecord[], lines: string): void;
}

/** Plays batches, on this machine or on others. */
export interface Runner {
  play(batch: Batch, playing: Playing): Promise<void>;
}

/** Holds each finished chunk back until all those before it have been delivered. */
export class InOrder {
  delivered: number;
  private readonly playing: Playing;
  private readonly waiting = new Map<number, string>();

  constructor(playing: Playing) {
    this.playing = playing;
    this.delivered = playing.from ?? 0;
  }

  add(first: number, lines: string): void {
    this.waiting.set(first, lines);
    while (!this.playing.signal?.aborted) {
      const next = this.waiting.get(this.delivered);
      if (next === undefined) return;
      this.waiting.delete(this.delivered);
      const records: MatchRecord[] = JSON.parse(`[${next.trimEnd().replaceAll('\n', ',')}]`);
      this.delivered += records.length;
      this.playing.onRecords(records, next);
    }
  }
}
