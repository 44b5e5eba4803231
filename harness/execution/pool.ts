import { availableParallelism } from 'node:os';
import { compilePrograms } from '../bots/compile-programs.ts';
import { type Batch, matchCount } from '../model/batch.ts';
import type { SdkBuild } from '../model/build.ts';
import type { PlayRequest, Runner } from '../model/runner.ts';
import type { MatchSoFar, Transcript } from '../model/transcript.ts';
import { requireDescriptors } from './descriptors.ts';
import { Dispatch } from './dispatch.ts';
import type { Inspection } from './messages.ts';
import { WorkerHandle } from './worker-handle.ts';

/** Fewer matches would not repay compiling the warm JVM's host. */
const WARM_FROM_MATCHES = 6;

async function prepareWarmJvms(batch: Batch): Promise<void> {
  const programs = batch.bots.flatMap(({ build }) => (build.kind === 'program' ? build.codeHash : []));
  if (programs.length > 0 && matchCount(batch) >= WARM_FROM_MATCHES)
    await (await import('../players/program/jvm/host-classes.ts')).compileHostFor(programs);
}

/** Plays batches on this machine. Its workers start at once, so that they are ready when the bots are. */
export class Pool implements Runner {
  private readonly workers: readonly WorkerHandle[];

  /** Lends a pool to `use`, and leaves no process behind. */
  static async with<Result>(jobs: number | undefined, use: (pool: Pool) => Promise<Result>): Promise<Result> {
    const size = jobs ?? availableParallelism();
    requireDescriptors(size);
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

  /** `listener` is told the address at which a bot waits for a debugger. */
  onDebugger(listener: (url: string) => void): void {
    this.workers[0].onDebugger = listener;
  }

  /** Plays one match of a batch, or its start, and keeps everything about it. */
  async transcribe(
    batch: Batch,
    index: number,
    untilTick?: number,
    onProgress?: (progress: MatchSoFar) => void,
  ): Promise<Transcript> {
    await compilePrograms(batch.bots);
    return this.workers[0].run(
      { kind: 'transcribe', index, untilTick, live: onProgress !== undefined },
      batch,
      onProgress,
    );
  }

  async play(batch: Batch, request: PlayRequest): Promise<void> {
    await compilePrograms(batch.bots);
    await prepareWarmJvms(batch);
    await new Dispatch(this.workers, batch, request).run();
  }
}
