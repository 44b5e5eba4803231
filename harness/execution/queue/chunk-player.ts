import type { Batch } from '../../model/batch.ts';
import type { Build } from '../../model/build.ts';
import type { Pool } from '../pool.ts';
import { batchKey, type ChunkJob, type PostedBatch } from './contract.ts';
import type { Server } from './server.ts';

const BATCHES_KEPT = 8;

/** Plays the queue's chunks on this machine's pool. */
export class ChunkPlayer {
  private readonly server: Server;
  private readonly pool: Pool;
  private readonly batches = new Map<string, Batch>();

  constructor(server: Server, pool: Pool) {
    this.server = server;
    this.pool = pool;
  }

  /** Returns the records as JSON Lines, or undefined if the batch has been withdrawn. */
  async play({ batchId, first, count }: ChunkJob): Promise<string | undefined> {
    const batch = (await this.server.redis.exists(batchKey(batchId))) ? await this.batch(batchId) : undefined;
    if (batch === undefined) return undefined;
    let lines = '';
    await this.pool.play(batch, { from: first, until: first + count, onRecords: (_, more) => (lines += more) });
    return lines;
  }

  private async batch(id: string): Promise<Batch | undefined> {
    const known = this.batches.get(id);
    if (known) return known;
    const read = async <Value>(field: string): Promise<Value | null> =>
      JSON.parse((await this.server.redis.hget(batchKey(id), field)) ?? 'null');
    const posted = await read<PostedBatch>('batch');
    if (posted === null) return undefined;
    const bots = [];
    for (const { name, hash } of posted.bots) {
      const build = this.knownBuild(hash) ?? (await read<Build>(hash));
      if (build === null) return undefined;
      bots.push({ name, build });
    }
    const batch = { ...posted, bots };
    this.batches.set(id, batch);
    if (this.batches.size > BATCHES_KEPT) this.batches.delete([...this.batches.keys()][0]);
    return batch;
  }

  private knownBuild(hash: string): Build | undefined {
    return [...this.batches.values()].flatMap(({ bots }) => bots).find(({ build }) => build.hash === hash)?.build;
  }
}
