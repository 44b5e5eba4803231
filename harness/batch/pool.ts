import type { MatchRecord } from '../../analysis/record.ts';
import type { SdkBuild } from '../bots/build.ts';
import { type Batch, matchCount } from './batch.ts';
import type { Inspection, Transcript } from './messages.ts';
import { WorkerHandle } from './worker-handle.ts';

/** Long enough to make messages cheap, and short enough for a smooth progress bar and an even finish. */
const CHUNK_MS = 50;

export interface Playing {
  /** The first match to play. */
  readonly from?: number;
  /** Stops at once, and drops the matches under way. */
  readonly signal?: AbortSignal;
  /** Called in match order, whatever order they finish in. `lines` holds the same records as JSON Lines. */
  onRecords(records: readonly MatchRecord[], lines: string): void;
}

/** The one batch runner. Its workers start at once, so that they are ready when the bots are. */
export class Pool {
  private readonly workers: readonly WorkerHandle[];

  /** Lends a pool to `use`, and leaves no process behind. */
  static async with<Result>(size: number, use: (pool: Pool) => Promise<Result>): Promise<Result> {
    const pool = new Pool(size);
    try {
      return await use(pool);
    } finally {
      await Promise.all(pool.workers.map((worker) => worker.stop()));
    }
  }

  private constructor(size: number) {
    this.workers = Array.from({ length: size }, () => new WorkerHandle());
  }

  inspect(build: SdkBuild): Promise<Inspection> {
    return this.workers[0].run({ kind: 'inspect', build });
  }

  transcribe(batch: Batch, index: number): Promise<Transcript> {
    return this.workers[0].run({ kind: 'transcribe', index }, batch);
  }

  async play(batch: Batch, { from = 0, signal, onRecords }: Playing): Promise<void> {
    const total = matchCount(batch);
    const finished = new Map<number, string>();
    let handedOut = from;
    let delivered = from;
    let chunkSize = 1;

    const deliver = (): void => {
      for (
        let lines = finished.get(delivered);
        lines !== undefined && !signal?.aborted;
        lines = finished.get(delivered)
      ) {
        finished.delete(delivered);
        const records: MatchRecord[] = JSON.parse(`[${lines.trimEnd().replaceAll('\n', ',')}]`);
        delivered += records.length;
        onRecords(records, lines);
      }
    };
    const feed = async (worker: WorkerHandle, onQuickChunk?: () => void): Promise<void> => {
      while (handedOut < total && !signal?.aborted) {
        const first = handedOut;
        const count = Math.min(chunkSize, Math.ceil((total - first) / (4 * this.workers.length)));
        handedOut += count;
        const { lines, tookMs } = await worker.run({ kind: 'play', first, count }, batch);
        chunkSize = Math.max(1, Math.min(4 * count, Math.floor((count * CHUNK_MS) / tookMs)));
        finished.set(first, lines);
        deliver();
        if (tookMs < 2 * CHUNK_MS) onQuickChunk?.();
      }
    };
    // Once chunks prove quick, a second one is kept waiting so that the worker never idles between them.
    const keepBusy = async (worker: WorkerHandle): Promise<void> => {
      let second: Promise<void> | undefined;
      await new Promise<void>((resolve, reject) => {
        feed(worker, () => (second ??= feed(worker).catch(reject))).then(resolve, reject);
      });
      await second;
    };

    const aborted = new Promise((resolve) => signal?.addEventListener('abort', resolve));
    await Promise.race([Promise.all(this.workers.map(keepBusy)), aborted]);
  }
}
