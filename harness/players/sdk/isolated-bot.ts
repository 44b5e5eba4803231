// A bot that gets a new thread for each match, and whose memory is counted apart from the worker's.

import type { Bot } from '../../../sdk/bot.ts';
import type { Game } from '../../../sdk/games/game.ts';
import { BotThread } from '../../../sdk/hosting/bot-thread.ts';
import { botStream } from '../../../sdk/random.ts';
import type { Place } from '../../../sdk/seat.ts';
import type { SdkBuildToPlay } from '../../model/isolation.ts';
import { kitPath } from '../../system/kit.ts';
import type { Log } from '../log.ts';
import { debuggedCode, debugSession } from './debugger.ts';
import { filenameOf } from './fault.ts';
import { blameForMemory, rest, setMemoryCeiling } from './worker-status.ts';
import { MAX_BOT_MB, megabytesInUse } from './worker-status-layout.ts';

/** What Node itself takes in a packed bot, which a judge counts too. */
const NODE_MB = 50;
/** Its code is compiled anew in each match. A call may be this far over its budget for that, up to a total. */
const MAX_WARM_UP_CALL_MS = 100;
const MAX_WARM_UP_MS = 300;

const stopping = new Set<Promise<void>>();

/** Memory that an old thread gave back during a bot's call would be taken off that bot's count. */
export const threadsStopped = (): Promise<unknown> | undefined =>
  stopping.size > 0 ? Promise.all(stopping) : undefined;

export class IsolatedBot {
  private readonly thread: BotThread;
  private readonly isDebugged: boolean;
  private takenMb = NODE_MB;
  private warmUpMs = 0;

  constructor(build: SdkBuildToPlay, game: Game, seed: number, seat: number, log: Log) {
    // One bot may fill several seats, and the debugger follows the first.
    const debug = debugSession.isOpen ? undefined : build.debug;
    const settings = {
      code: debug ? debuggedCode(build, debug) : build.code,
      filename: filenameOf(build),
      game: game.id,
      values: build.values?.[game.id],
      seeding: { seed, stream: botStream(seat) },
      debuggerPort: debug?.port,
    };
    rest();
    this.isDebugged = debug !== undefined;
    this.thread = new BotThread(kitPath('dist', 'bot-thread.cjs'), settings, (text) => log.write(text));
    if (debug) debugSession.open(this.thread);
  }

  load(): Omit<Bot, 'think'> {
    return this.call(() => this.thread.load());
  }

  think(place: Place): void {
    this.call(() => this.thread.think(place));
  }

  /** The part of a call's overrun that counts against the bot. */
  afterWarmUp(overrunMs: number, budgetMs: number): number {
    if (overrunMs > budgetMs + MAX_WARM_UP_CALL_MS || this.warmUpMs > MAX_WARM_UP_MS) return overrunMs;
    this.warmUpMs += overrunMs;
    return 0;
  }

  stop(): void {
    if (this.isDebugged) debugSession.close();
    const stopped = this.thread.stop().finally(() => stopping.delete(stopped));
    stopping.add(stopped);
  }

  /** Nothing else in the worker runs meanwhile, so what the process grows by is this bot's. */
  private call<Result>(ask: () => Result): Result {
    if (this.isDebugged) return debugSession.offTheClock(ask);
    const beforeMb = megabytesInUse();
    setMemoryCeiling(beforeMb + MAX_BOT_MB - this.takenMb);
    try {
      return ask();
    } finally {
      this.takenMb += megabytesInUse() - beforeMb;
      if (this.takenMb > MAX_BOT_MB) blameForMemory();
      rest();
    }
  }
}
