import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { needsIsolation } from '../bots/isolation.ts';
import type { Batch } from '../model/batch.ts';
import type { SdkBuildToPlay } from '../model/isolation.ts';
import type { MatchSoFar } from '../model/transcript.ts';
import type { WorkerCrash } from '../model/worker-crash.ts';
import { CRASH_REPORT_FD, type CrashReport } from '../players/sdk/worker-status-layout.ts';
import { systemCause, UsageError } from '../system/errors.ts';
import { kitPath } from '../system/kit.ts';
import type { Answers, DebuggerMessage, Job, ProgressMessage, Reply } from './messages.ts';

interface Pending {
  job: Job;
  batch: Batch | undefined;
  readonly crashes: WorkerCrash[];
  readonly onProgress: ((progress: MatchSoFar) => void) | undefined;
  resolve(answer: Reply['answer']): void;
  reject(error: Error): void;
}

const NODE_FLAGS = [
  // All that a match allocates dies with it, so V8 must not guess that fleets are long-lived.
  '--min-semi-space-size=8',
  '--max-semi-space-size=8',
  '--no-allocation-site-pretenuring',
  // The other cores are busy.
  '--single-threaded-gc',
  // Code that runs once per match would be learnt from only after the rest was compiled, and undo that work.
  '--no-lazy-feedback-allocation',
  // With the usual 920, the forecast's queries often do not fit into a bot's inner loop.
  '--max-inlined-bytecode-size-cumulative=1400',
];

/** One worker process. If a bot brings it down, another takes its place and its jobs. */
export class WorkerHandle {
  onDebugger: ((url: string) => void) | undefined = undefined;
  private child: ChildProcess;
  private batchSent: Batch | undefined = undefined;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;
  private failure: Error | undefined = undefined;

  constructor() {
    this.child = this.start();
  }

  get jobs(): number {
    return this.pending.size;
  }

  run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    batch?: Batch,
    onProgress?: Pending['onProgress'],
  ): Promise<Answers[Kind]> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const pending = { job, batch, crashes: [], onProgress, resolve: resolve as Pending['resolve'], reject };
      this.pending.set(this.nextId, pending);
      this.send(this.nextId++, pending);
    });
  }

  /** Jobs still under way are dropped, and never settle. */
  async stop(): Promise<void> {
    this.pending.clear();
    this.failure ??= new Error('the worker has been stopped');
    if (this.child.pid !== undefined && this.child.kill('SIGKILL')) await once(this.child, 'exit');
  }

  private start(): ChildProcess {
    // Detached, so that Ctrl-C reaches the harness alone. A worker's watchdog ends it if the harness is killed.
    const child = fork(kitPath('dist', 'worker.cjs'), [String(process.pid)], {
      execArgv: NODE_FLAGS,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
      detached: process.platform !== 'win32',
    });
    let stderr = '';
    let crashReport = '';
    child.stderr?.on('data', (text) => (stderr = (stderr + text).slice(-2000)));
    child.stdio?.[CRASH_REPORT_FD]?.on('data', (text) => (crashReport += text));
    child.on('message', (message: Reply | ProgressMessage | DebuggerMessage) => {
      if ('debuggerUrl' in message) return this.onDebugger?.(message.debuggerUrl);
      const pending = this.pending.get(message.id);
      if ('progress' in message) return pending?.onProgress?.(message.progress);
      pending?.resolve(message.answer);
      this.pending.delete(message.id);
    });
    child.on('error', (error) => this.fail(new UsageError(`cannot start a worker: ${systemCause(error)}`)));
    child.on('close', (code, signal) => {
      if (this.failure) return;
      if (crashReport) this.replace(JSON.parse(crashReport.split('\n', 1)[0]));
      else
        this.fail(
          new UsageError(`a worker process failed: ${stderr.trim() || `it ended with ${signal ?? `status ${code}`}`}`),
        );
    });
    return child;
  }

  private send(id: number, { job, batch, crashes }: Pending): void {
    // A failed write means that the worker is gone, which its 'close' event deals with.
    this.child.send?.(
      {
        id,
        job: withSdkBuild(job, toPlay),
        crashes,
        batch: batch === this.batchSent ? undefined : batch && lean(batch),
      },
      () => {},
    );
    this.batchSent = batch;
  }

  private replace({ id, crash }: CrashReport): void {
    if (crash) this.pending.get(id)?.crashes.push(crash);
    // Jobs overlap, so any of them may be the cause.
    else
      for (const pending of this.pending.values()) {
        pending.job = withSdkBuild(pending.job, isolate);
        pending.batch &&= withSdkBuilds(pending.batch, isolate);
      }
    this.child = this.start();
    this.batchSent = undefined;
    for (const [id, pending] of this.pending) this.send(id, pending);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }
}

type Change = (build: SdkBuildToPlay) => SdkBuildToPlay;

const isolate: Change = (build) => ({ ...build, isolated: true });
const toPlay: Change = (build) => (build.debug || needsIsolation(build) ? isolate(build) : build);

const withSdkBuild = (job: Job, change: Change): Job =>
  job.kind === 'inspect' ? { ...job, build: change(job.build) } : job;

function withSdkBuilds(batch: Batch, change: Change): Batch {
  const bots = batch.bots.map((bot) => (bot.build.kind === 'sdk' ? { ...bot, build: change(bot.build) } : bot));
  return { ...batch, bots };
}

/** Workers run programs from where they were compiled, and need none of their files. */
function lean(batch: Batch): Batch {
  const bots = batch.bots.map(({ name, build }) => ({
    name,
    build: build.kind === 'program' ? { ...build, files: [] } : toPlay(build),
  }));
  return { ...batch, bots };
}
