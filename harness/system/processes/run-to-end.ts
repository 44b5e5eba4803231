import type { ChildOptions } from './child.ts';
import { type Ending, RunningProcess } from './process.ts';

const MAX_OUTPUT_BYTES = 2 ** 20;

export interface Outcome {
  readonly ending: Ending | { readonly kind: 'timed-out' };
  /** The start of its stdout and stderr, as they came. */
  readonly output: string;
}

/** Runs a command that takes no input, such as a compiler. What it leaves running in the background is ended with it. */
export function runToEnd(options: ChildOptions, timeoutMs: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const pieces: Buffer[] = [];
    let keptBytes = 0;
    const keep = (bytes: Buffer): void => {
      if (keptBytes < MAX_OUTPUT_BYTES) pieces.push(Buffer.from(bytes));
      keptBytes += bytes.length;
    };
    const finish = (ending: Outcome['ending']): void => {
      clearTimeout(timer);
      running.stop();
      resolve({ ending, output: Buffer.concat(pieces).toString() });
    };
    const running = new RunningProcess(options, { onStdout: keep, onStderr: keep, onEnd: finish }, 'task');
    const timer = setTimeout(() => finish({ kind: 'timed-out' }), timeoutMs);
  });
}
