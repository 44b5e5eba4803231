// The time as a bot sees it. A match in a batch takes a few milliseconds, so a bot that paces itself by the wall would
// hardly ever act. Every bot, packed or not, therefore reads a clock that follows the game.

import type { Game } from '../games/game.ts';

export const EPOCH_MS = Date.UTC(2012, 0, 1);

/** In place of a tick: the bot's module is being run. */
export const LOADING = -1;

/** A few readings in quick succession show the same time, so that the seed still decides the match. */
const STEADY_MS = 1;
const STEADY_READINGS = 20;

/** Bound now, since a bot's thread replaces it. */
export const wallMs: () => number = performance.now.bind(performance);

/** A turn counts as the time allowed for it, so that no look runs into the next. */
export function gameMsAt({ pace }: Game, tick: number): number {
  return Math.max(0, tick) * (pace.kind === 'clock' ? pace.frameMs : pace.replyWithinMs);
}

/** Game time, plus the time that the bot has spent in this look, so that a search that runs for 10 ms still ends. */
export class GameClock {
  private readonly game: Game;
  private readonly runningMs: () => number;
  private tick: number | undefined = undefined;
  private firstReadAt = 0;
  private readings = 0;
  private shownMs = 0;

  constructor(game: Game, runningMs = wallMs) {
    this.game = game;
    this.runningMs = runningMs;
  }

  read(tick: number): number {
    const now = this.runningMs();
    if (tick !== this.tick) {
      this.tick = tick;
      this.firstReadAt = now;
      this.readings = 0;
    }
    const spentMs = now - this.firstReadAt;
    const isSteady = ++this.readings <= STEADY_READINGS && spentMs < STEADY_MS;
    this.shownMs = Math.max(this.shownMs, gameMsAt(this.game, tick) + (isSteady ? 0 : spentMs));
    return this.shownMs;
  }
}

export interface Clocks {
  readonly Date: DateConstructor;
  readonly performance: Pick<typeof performance, 'now' | 'timeOrigin'>;
  readonly process: Pick<NodeJS.Process, 'hrtime' | 'uptime'>;
}

/** Stand-ins for Node's clocks, which tell the time by `nowMs`. */
export function clocksOn(nowMs: () => number): Clocks {
  const RealDate = Date;
  const now = (): number => Math.floor(EPOCH_MS + nowMs());
  function GameDate(...values: unknown[]): Date | string {
    if (new.target === undefined) return String(new RealDate(now()));
    return Reflect.construct(RealDate, values.length === 0 ? [now()] : values, new.target);
  }
  Object.defineProperties(GameDate, Object.getOwnPropertyDescriptors(RealDate));

  const nanoseconds = (): number => Math.round(nowMs() * 1e6);
  const hrtime = ([seconds, rest]: [number, number] = [0, 0]): [number, number] => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  return {
    Date: Object.assign(GameDate, { now }) as unknown as DateConstructor,
    performance: { now: nowMs, timeOrigin: EPOCH_MS },
    process: { hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }), uptime: () => nowMs() / 1000 },
  };
}
