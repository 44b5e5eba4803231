import { writeFileSync } from 'node:fs';
import { type Batch, matchCount } from '../batch/batch.ts';
import { Pool } from '../batch/pool.ts';
import { prepareField } from '../batch/prepare.ts';
import type { MatchOptions } from '../cli/options.ts';
import { Store } from '../runs/store.ts';

export interface PlayOptions extends MatchOptions {
  readonly file: string;
  readonly run?: string;
  readonly match?: number;
  readonly results: string;
  readonly json?: boolean;
}

export async function play(names: readonly string[], options: PlayOptions): Promise<void> {
  await Pool.with(1, async (pool) => {
    const batch: Batch = options.run
      ? new Store(options.results).batchOf(options.run)
      : { ...(await prepareField(pool, names, options)), pairings: [{ ours: [0], theirs: [1] }], matchesEach: 1 };
    const { record, replay } = await pool.transcribe(batch, Math.min(matchCount(batch), options.match ?? 1) - 1);
    writeFileSync(options.file, replay);
    const first = record.seat === 0 ? record.score : 100 - record.score;
    console.log(`SCORE: ${first} ${100 - first}`);
  });
}
