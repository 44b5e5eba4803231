// What posix.ts and windows.ts each provide. No other file depends on the system.

import type { ChildProcess } from 'node:child_process';
import type { Activity } from './process-entry.ts';
import type { Usage } from './usage.ts';

export interface ChildOptions {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** On top of this process's own variables. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface OutputListener {
  /** The buffer is valid only during the call. */
  onBytes(bytes: Buffer): void;
  onEnd(): void;
}

/** A process with pipes, and all that it starts. */
export interface Child {
  readonly process: ChildProcess;
  /** How much the system lets lie in its input pipe. */
  readonly pipeBytes: number;
  readonly usageAtStart: Usage;
  /** Whether `usage` takes some tens of milliseconds. */
  readonly isSlowToAsk: boolean;
  write(text: string): void;
  endInput(): void;
  /** What has been written, but has not fitted in the pipe. */
  backlogBytes(): number;
  /** Passes on what lies in its output pipes, and their end, without relying on an event. */
  readNow(): void;
  usage(): Usage;
  activity(): Activity;
  /** Ends it and all that it started, and closes the pipes. */
  kill(): void;
}
