// Lets Chrome or VS Code debug the bot on this thread.

import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import { wallMs } from '../game-clock.ts';

const LOOPBACK = '127.0.0.1';
const ANY_FREE_PORT = 0;
/** A debugger sets its breakpoints once it has read the source map, and a whole match takes less time than that. */
const SET_BREAKPOINTS_MS = 1000;
const FIRST_STOP = '// The match is about to start. Set breakpoints in your files, and then resume.\ndebugger;\n';
/** Time between two readings of the clock was a pause if it is longer than this, and the process mostly idled. */
const MIN_PAUSE_MS = 1;
const MAX_BUSY_SHARE = 0.5;
/** A gap as long as this is a pause even if the debugger's console was kept busy in it. */
const SURELY_PAUSE_MS = 250;

const realTimeout = setTimeout;
const { cpuUsage } = process;

export class Debugging {
  readonly url: string;
  /** Loaded only here, since a judge's Node may have been built without it. */
  private readonly inspector: typeof import('node:inspector') = createRequire(import.meta.url)('node:inspector');
  private readAt = wallMs();
  private cpu = cpuUsage();
  private ranMs = 0;

  constructor(port: number) {
    const { inspector } = this;
    inspector.open(port, LOOPBACK);
    if (inspector.url() === undefined) inspector.open(ANY_FREE_PORT, LOOPBACK);
    this.url = inspector.url() as string;
  }

  /** Waits for a debugger. Without a `debugger` statement, the user needs a stop at which to set breakpoints. */
  attach(code: string, onReady: () => void): void {
    this.inspector.waitForDebugger();
    realTimeout(() => {
      if (!/\bdebugger;/.test(code)) runInThisContext(FIRST_STOP, 'sw-bench:start');
      onReady();
    }, SET_BREAKPOINTS_MS);
  }

  print(text: string): void {
    this.inspector.console.log(text.replace(/\n$/, ''));
  }

  /** A clock that stands still during a pause. */
  readonly runningMs = (): number => {
    const passedMs = wallMs() - this.readAt;
    const { user, system } = cpuUsage(this.cpu);
    const wasIdle = passedMs > MIN_PAUSE_MS && (user + system) / 1000 < MAX_BUSY_SHARE * passedMs;
    if (!wasIdle && passedMs < SURELY_PAUSE_MS) this.ranMs += passedMs;
    this.readAt += passedMs;
    this.cpu = cpuUsage();
    return this.ranMs;
  };
}
