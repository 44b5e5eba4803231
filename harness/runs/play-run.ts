import type { MatchRecord } from '../../analysis/record.ts';
import { type Batch, matchCount } from '../batch/batch.ts';
import type { Pool } from '../batch/pool.ts';
import { EXIT } from '../errors.ts';
import { showProgress } from '../progress.ts';
import type { RunWriter } from './store.ts';

export interface RunOutcome {
  readonly played: number;
  readonly interrupted: boolean;
  readonly seconds: number;
}

/** Plays a batch into a stored run, with a progress bar, until it is done or the user interrupts it. */
export async function playRun(
  pool: Pool,
  batch: Batch,
  run: RunWriter,
  onRecord: (record: MatchRecord) => void,
): Promise<RunOutcome> {
  const started = performance.now();
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const progress = showProgress(matchCount(batch));
  let played = 0;
  let faults = 0;
  try {
    await pool.play(batch, {
      signal: stop.signal,
      onRecords(records, lines) {
        run.append(lines);
        for (const record of records) {
          onRecord(record);
          if (record.conduct?.some((conduct) => conduct.fault)) faults++;
        }
        played += records.length;
        progress.update(played, faults);
      },
    });
  } finally {
    process.off('SIGINT', interrupt);
    progress.stop();
    run.close();
  }
  if (stop.signal.aborted) process.exitCode = EXIT.interrupted;
  return { played, interrupted: stop.signal.aborted, seconds: (performance.now() - started) / 1000 };
}
