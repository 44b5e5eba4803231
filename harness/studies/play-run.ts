import type { RunFacts } from '../../analysis/reports/study.ts';
import type { Pool } from '../execution/pool.ts';
import type { Batch } from '../model/batch.ts';
import { matchCount } from '../model/batch.ts';
import type { RunOptions } from '../model/options.ts';
import type { Runner } from '../model/runner.ts';
import type { Purpose } from '../store/manifest.ts';
import { lockRun } from '../store/run-lock.ts';
import { Store } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { queueArguments } from '../system/shell.ts';
import type { Reading } from './reading.ts';
import { isFinished, readRun, reportOf } from './reading.ts';
import type { RunKind } from './run-kind.ts';
import { announceWait } from './wait-notice.ts';

/** Stores a new run, and plays it. */
export function startRun<Findings extends object>(
  pool: Pool,
  kind: RunKind<Findings>,
  purpose: Purpose,
  batch: Batch,
  options: RunOptions,
): Promise<RunFacts & Findings> {
  return withRunner(pool, options, (runner) => {
    options.signal?.throwIfAborted();
    return playRun(runner, kind, new Store(options.results).begin(purpose, batch), batch, options);
  });
}

/** Lends `use` the queue if the options name one, and otherwise the pool. */
export async function withRunner<Result>(
  pool: Pool,
  { queue, onNotice }: RunOptions,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  return queue === undefined
    ? use(pool)
    : (await import('../execution/queue/runner.ts')).withQueue(queue, onNotice, use);
}

/** Plays what a stored run still lacks, until it is done or aborted. Returns its report. */
export async function playRun<Findings extends object>(
  runner: Runner,
  kind: RunKind<Findings>,
  run: StoredRun,
  batch: Batch,
  options: RunOptions,
): Promise<RunFacts & Findings> {
  const resume = run.command('resume', run.id, ...queueArguments(options.queue));
  const unlock = await lockRun(run.folder);
  try {
    const reading = readRun(run, kind);
    run.mend(reading.extent);
    const started = performance.now();
    await kind.stages?.carryOn(runner, run, batch, options);
    const played = await playRest(runner, reading, batch, options, resume);
    const took = played > reading.extent.records ? (performance.now() - started) / 1000 : 0;
    const report = reportOf(reading, played, reading.seconds === null ? null : reading.seconds + took);
    run.summarise({ played, finished: !report.interrupted, seconds: report.seconds, ...kind.resultOf(report) });
    return { ...report, resume: report.interrupted ? resume : null };
  } finally {
    unlock();
  }
}

/** Returns how many matches the run now holds. */
async function playRest(
  runner: Runner,
  reading: Reading,
  batch: Batch,
  options: RunOptions,
  resume: string,
): Promise<number> {
  const { run, study } = reading;
  const stop = new AbortController();
  const signal = AbortSignal.any(options.signal ? [stop.signal, options.signal] : [stop.signal]);
  let played = reading.extent.records;
  if (isFinished(reading, played) || signal.aborted) return played;
  const planned = matchCount(batch);
  const mayStopEarly = study.isSettled !== undefined;
  let faults = 0;
  announceWait(batch, planned - played, mayStopEarly, options.onNotice);
  options.onProgress?.({ played, planned, faults, mayStopEarly });
  try {
    await runner.play(batch, {
      from: played,
      signal,
      onRecords(records, lines) {
        let taken = 0;
        // Nothing past the deciding match is kept, so the stored run does not depend on how the work was shared out.
        while (taken < records.length && !signal.aborted) {
          const record = records[taken++];
          study.add(record);
          if (record.conduct?.some((conduct) => conduct.fault)) faults++;
          if (study.isSettled?.()) stop.abort();
        }
        if (taken === records.length) run.append(records, lines);
        else run.append(records.slice(0, taken));
        played += taken;
        options.onProgress?.({ played, planned, faults, mayStopEarly });
      },
    });
  } catch (error) {
    // No later record may follow one that was not stored.
    stop.abort();
    if (error instanceof UsageError) error.message += `\nTo carry on from there: ${resume}`;
    throw error;
  }
  return played;
}
