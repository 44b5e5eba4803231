// The one way to start, watch and end a process. No shell is involved, and nothing that it starts outlives it.

import type { Child, ChildOptions } from './child.ts';
import { startOnPosix } from './posix.ts';
import type { Activity } from './process-entry.ts';
import type { Usage } from './usage.ts';
import { startOnWindows } from './windows.ts';

/** How long its exit status and the last of its stderr may trail the end of its output. */
const LAST_OUTPUT_MS = 500;
const POLL_MS = 10;

export type Ending =
  | { readonly kind: 'exited'; readonly code: number | null; readonly signal: string | null }
  | { readonly kind: 'closed-output' }
  | { readonly kind: 'not-started'; readonly error: NodeJS.ErrnoException };

export interface ProcessListener {
  /** The buffer is valid only during the call. */
  onStdout(bytes: Buffer): void;
  onStderr(bytes: Buffer): void;
  /** It will write no more. Called once, after the last of its output, unless it is stopped first. */
  onEnd(ending: Ending): void;
}

/** A `player` is over when its output is, as for a judge. A `task` gets no input, and is over when it exits. */
export type Role = 'player' | 'task';

export class RunningProcess {
  readonly pid: number | undefined;
  readonly usageAtStart: Usage;
  readonly isSlowToAsk: boolean;
  private readonly child: Child;
  private readonly listener: ProcessListener;
  private readonly role: Role;
  private readonly isOpen = { stdout: true, stderr: true };
  private exit: (Ending & { kind: 'exited' }) | undefined = undefined;
  private poll: NodeJS.Timeout | undefined = undefined;
  private lastOutputMs = 0;
  private isStopped = false;

  constructor(options: ChildOptions, listener: ProcessListener, role: Role = 'player') {
    this.listener = listener;
    this.role = role;
    this.child = (process.platform === 'win32' ? startOnWindows : startOnPosix)(
      options,
      { onBytes: (bytes) => listener.onStdout(bytes), onEnd: () => this.noteClosed('stdout') },
      { onBytes: (bytes) => listener.onStderr(bytes), onEnd: () => this.noteClosed('stderr') },
    );
    if (role === 'task') this.child.endInput();
    this.usageAtStart = this.child.usageAtStart;
    this.isSlowToAsk = this.child.isSlowToAsk;
    this.pid = this.child.process.pid;
    this.child.process.on('error', (error) => this.end({ kind: 'not-started', error }));
    this.child.process.on('exit', (code, signal) => {
      this.exit = { kind: 'exited', code, signal };
      this.child.readNow();
      this.settle();
    });
  }

  write(text: string): void {
    if (!this.isStopped) this.child.write(text);
  }

  endInput(): void {
    this.child.endInput();
  }

  /** Whether more than this much of its input is unread, counting what lies in a full pipe. */
  hasUnread(bytes: number): boolean {
    const backlog = this.child.backlogBytes();
    return backlog > 0 && backlog + this.child.pipeBytes > bytes;
  }

  usage(): Usage {
    return this.child.usage();
  }

  activity(): Activity {
    return this.child.activity();
  }

  /** Ends it, and all that it started. */
  stop(): void {
    if (this.isStopped) return;
    this.isStopped = true;
    clearInterval(this.poll);
    this.child.kill();
  }

  private noteClosed(stream: 'stdout' | 'stderr'): void {
    this.isOpen[stream] = false;
    this.settle();
  }

  private settle(): void {
    const { exit, isOpen } = this;
    if (this.isStopped || this.pid === undefined) return;
    if ((exit && !isOpen.stdout && !isOpen.stderr) || this.lastOutputMs >= LAST_OUTPUT_MS)
      this.end(exit ?? { kind: 'closed-output' });
    // macOS has no event for the end of a FIFO.
    else if (exit || (this.role === 'player' && !isOpen.stdout))
      this.poll ??= setInterval(() => this.lookAgain(), POLL_MS);
  }

  private lookAgain(): void {
    // A script may start the real program in the background and then exit, which a judge does not notice either.
    const hasHandedOver = this.role === 'player' && this.exit?.code === 0 && this.isOpen.stdout;
    if (!hasHandedOver) this.lastOutputMs += POLL_MS;
    this.child.readNow();
    this.settle();
  }

  private end(ending: Ending): void {
    if (this.isStopped) return;
    this.stop();
    this.listener.onEnd(ending);
  }
}
