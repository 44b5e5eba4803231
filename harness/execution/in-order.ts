import type { MatchRecord } from '../../analysis/record.ts';
import type { PlayRequest } from '../model/runner.ts';

/** Holds each finished chunk back until all those before it have been delivered. */
export class InOrder {
  delivered: number;
  private readonly request: PlayRequest;
  private readonly waiting = new Map<number, string>();

  constructor(request: PlayRequest) {
    this.request = request;
    this.delivered = request.from ?? 0;
  }

  add(first: number, lines: string): void {
    this.waiting.set(first, lines);
    while (!this.request.signal?.aborted) {
      const next = this.waiting.get(this.delivered);
      if (next === undefined) return;
      this.waiting.delete(this.delivered);
      const records: MatchRecord[] = JSON.parse(`[${next.trimEnd().replaceAll('\n', ',')}]`);
      this.delivered += records.length;
      this.request.onRecords(records, next);
    }
  }
}
