// The worker's side of `play --inspect`. The debugger itself is attached to the bot's thread.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BotThread } from '../../../sdk/hosting/bot-thread.ts';
import type { SdkBuild } from '../../model/build.ts';
import type { DebugRequest } from '../../model/isolation.ts';
import { withClockPaused } from '../../system/wall-clock.ts';
import { rest } from './worker-status.ts';

/** The bundle with its source map, which names the user's files by their full paths so that an editor finds them. */
export function debuggedCode({ code, sourceMap }: SdkBuild, { folder }: DebugRequest): string {
  const map: { sources: string[] } = JSON.parse(sourceMap);
  const sources = map.sources.map((source) =>
    folder === undefined || /^<|^sw-bench:/.test(decodeURIComponent(source))
      ? source
      : pathToFileURL(resolve(folder, decodeURIComponent(source))).href,
  );
  const base64 = Buffer.from(JSON.stringify({ ...map, sources })).toString('base64');
  return `${code}//# sourceMappingURL=data:application/json;base64,${base64}\n`;
}

class DebugSession {
  isOpen = false;
  onListening: (url: string) => void = () => {};

  open(thread: BotThread): void {
    this.isOpen = true;
    this.onListening(thread.debuggerUrl as string);
    this.offTheClock(() => thread.waitForDebugger());
  }

  close(): void {
    this.isOpen = false;
  }

  /** The watchdog takes no notice of this call, and it costs no game time. */
  offTheClock<Result>(call: () => Result): Result {
    rest();
    return withClockPaused(call);
  }
}

export const debugSession = new DebugSession();
