import { type Batch, matchCount } from '../model/batch.ts';
import { followsWall } from '../model/clocks.ts';
import type { PlayRequest } from '../model/runner.ts';
import { InOrder } from './in-order.ts';
import type { Answers, Chunk } from './messages.ts';
import { CoreThrottle, LoadThrottle, type Throttle } from './throttle.ts';
import type { WorkerHandle } from './worker-handle.ts';

/** Hands one batch out to the workers in chunks. */
export class Dispatch {
  private readonly workers: readonly WorkerHandle[];
  private readonly batch: Batch;
  private readonly request: PlayRequest;
  private readonly throttle: Throttle;
  private readonly total: number;
  private handedOut: number;
  private readonly order: InOrder;
  private readonly again: Chunk[] = [];
  private readonly running = new Set<Chunk>();
  private settle: ((error?: unknown) => void) | undefined = undefined;

  constructor(workers: readonly WorkerHandle[], batch: Batch, request: PlayRequest) {
    this.workers = workers;
    this.batch = batch;
    this.request = request;
    this.total = request.until ?? matchCount(batch);
    this.handedOut = request.from ?? 0;
    this.order = new InOrder(request);
    this.throttle = followsWall(batch)
      ? new LoadThrottle(
          () => this.running.size,
          () => this.handOut(),
        )
      : new CoreThrottle(workers.length);
  }

  run(): Promise<void> {
    const { signal } = this.request;
    return new Promise((resolve, reject) => {
      const abort = (): void => this.settle?.();
      this.settle = (error) => {
        this.settle = undefined;
        this.throttle.stop();
        signal?.removeEventListener('abort', abort);
        if (error === undefined) resolve();
        else reject(error);
      };
      signal?.addEventListener('abort', abort);
      if (signal?.aborted) abort();
      this.handOut();
    });
  }

  private handOut(): void {
    if (this.order.delivered >= this.total) this.settle?.();
    while (this.settle && this.hasRoom()) {
      const chunk = this.again.shift() ?? this.nextChunk();
      if (chunk === undefined) return;
      const worker = this.workers.reduce((idlest, other) => (other.jobs < idlest.jobs ? other : idlest));
      this.running.add(chunk);
      const beganAt = performance.now();
      worker
        .run({ kind: 'play', ...chunk }, this.batch)
        .then((answer) => this.takeIn(chunk, answer, beganAt))
        .catch((error) => this.settle?.(error));
    }
  }

  private hasRoom(): boolean {
    const [oldest] = this.running;
    if (oldest === undefined) return true;
    return !oldest.alone && !this.again[0]?.alone && this.running.size < this.throttle.limit;
  }

  private nextChunk(): Chunk | undefined {
    const first = this.handedOut;
    const count = Math.min(this.throttle.chunkSize, Math.ceil((this.total - first) / (4 * this.workers.length)));
    this.handedOut += count;
    return count > 0 ? { first, count, alone: false } : undefined;
  }

  private takeIn(chunk: Chunk, answer: Answers['play'], beganAt: number): void {
    const { lines, played } = answer;
    this.running.delete(chunk);
    if (played > 0 && this.settle) this.order.add(chunk.first, lines);
    if (played === chunk.count) this.throttle.finished(answer);
    else {
      const doubted = chunk.first + played;
      this.again.push({ first: doubted, count: 1, alone: this.throttle.doubted(beganAt) });
      if (played + 1 < chunk.count)
        this.again.push({ first: doubted + 1, count: chunk.count - played - 1, alone: false });
    }
    this.handOut();
  }
}
