import type { Entrant, SdkBuild } from '../bots/build.ts';
import type { Batch } from './batch.ts';
import { requireDescriptors } from './descriptors.ts';
import { Dispatch } from './dispatch.ts';
import type { Playing } from './in-order.ts';
import type { Inspection, Progress, Transcript } from './messages.ts';
import { WorkerHandle } from './worker-handle.ts';

/** The one batch runner. Its workers start at once, so that they are ready when the bots are. */
export class Pool {
  private readonly workers: readonly WorkerHandle[];

  /** Lends a pool to `use`, and leaves no process behind. */
  static async with<Result>(size: number, use: (pool: Pool) => Promise<Result>): Promise<Result> {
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

  /** Plays one match of a batch, or its start, and keeps everything about it. */
  async transcribe(
    batch: Batch,
    index: number,
    untilTick?: number,
    onProgress?: (progress: Progress) => void,
  ): Promise<Transcript> {
    await compilePrograms(batch.bots);
    return this.workers[0].run(
      { kind: 'transcribe', index, untilTick, live: onProgress !== undefined },
      batch,
      onProgress,
    );
  }

  async play(batch: Batch, playing: Playing): Promise<void> {
    await compilePrograms(batch.bots);
    await new Dispatch(this.workers, batch, playing).run();
  }
}

export async function compilePrograms(bots: readonly Entrant[]): Promise<void> {
  for (const { name, build } of bots)
    if (build.kind === 'program') await (await import('../programs/compile.ts')).compileProgram(name, build);
}
