import { type Batch, matchCount } from '../batch/batch.ts';
import type { Runner } from '../batch/in-order.ts';
import { announceWait } from '../batch/wait-notice.ts';
import { EXIT, UsageError } from '../errors.ts';
import { showProgress } from '../progress.ts';
import { queueArguments } from '../shell.ts';
import { claim } from './claim.ts';
import type { Purpose } from './manifest.ts';
import { isFinished, printReport, type Reading, readRun, reportOf } from './reading.ts';
import { Store } from './store.ts';
import type { StoredRun } from './stored-run.ts';

export interface RunOptions {
  readonly results: string;
  readonly json?: boolean;
  readonly queue?: string;
}

export function startRun(local: Runner, purpose: Purpose, batch: Batch, options: RunOptions): Promise<void> {
  return withRunner(local, options, (runner) =>
    playRun(runner, new Store(options.results).begin(purpose, batch), batch, options),
  );
}

export function resumeRun(local: Runner, run: StoredRun, batch: Batch, options: RunOptions): Promise<void> {
  return withRunner(local, options, (runner) => playRun(runner, run, batch, options));
}

async function withRunner(local: Runner, { queue }: RunOptions, use: (runner: Runner) => Promise<void>): Promise<void> {
  return queue === undefined ? use(local) : (await import('../queue/runner.ts')).withQueue(queue, use);
}

/** Plays what a stored run still lacks, until it is done or the user interrupts it. Prints the report. */
async function playRun(runner: Runner, run: StoredRun, batch: Batch, { json, queue }: RunOptions): Promise<void> {
  const resume = run.command('resume', run.id, ...queueArguments(queue));
  const stop = new AbortController();
  // It stays until the report is out, because npx passes the terminal's signal on, which makes two.
  process.on('SIGINT', () => stop.abort());
  const release = await claim(run.folder);
  try {
    const reading = await readRun(run);
    run.mend(reading.extent);
    const started = performance.now();
    await reading.kind.stages?.carryOn(runner, run, batch, stop.signal);
    const played = await playRest(runner, reading, batch, stop, resume);
    const took = played > reading.extent.records ? (performance.now() - started) / 1000 : 0;
    const report = reportOf(reading, played, reading.seconds === null ? null : reading.seconds + took);
    printReport(reading, { ...report, resume: report.resume && resume }, json);
    process.exitCode = report.interrupted ? EXIT.interrupted : reading.kind.exitCode(report);
    run.summarise({ played, finished: !report.interrupted, seconds: report.seconds, ...reading.kind.digest(report) });
  } finally {
    release();
  }
}

/** Returns how many matches the run now holds. */
async function playRest(
  runner: Runner,
  reading: Reading,
  batch: Batch,
  stop: AbortController,
  resume: string,
): Promise<number> {
  const { run, study } = reading;
  let played = reading.extent.records;
  if (isFinished(reading, played) || stop.signal.aborted) return played;
  const mayStopEarly = study.isSettled !== undefined;
  announceWait(batch, matchCount(batch) - played, mayStopEarly);
  const progress = showProgress(matchCount(batch), { from: played, mayStopEarly });
  let faults = 0;
  try {
    await runner.play(batch, {
      from: played,
      signal: stop.signal,
      onRecords(records, lines) {
        let taken = 0;
        // Nothing past the deciding match is kept, so the stored run does not depend on how the work was shared out.
        while (taken < records.length && !stop.signal.aborted) {
          const record = records[taken++];
          study.add(record);
          if (record.conduct?.some((conduct) => conduct.fault)) faults++;
          if (study.isSettled?.()) stop.abort();
        }
        run.append(taken === records.length ? lines : `${lines.split('\n', taken).join('\n')}\n`);
        played += taken;
        progress.update(played, faults);
      },
    });
  } catch (error) {
    // No later record may follow one that was not stored.
    stop.abort();
    if (error instanceof UsageError) error.message += `\nTo carry on from there: ${resume}`;
    throw error;
  } finally {
    progress.stop();
  }
  return played;
}
