// The wall clock as an in-process bot sees it. On the judge, game time and wall time are one. Here a match takes a few
// milliseconds, so a bot that paces itself by the clock would hardly ever act.

/** Game time, plus the time that the bot has spent in this look, so that a search that runs for 10 ms still ends. */
export class GameWatch {
  private gameMs = -1;
  private readAt = 0;

  read(gameMs: number): number {
    const now = performance.now();
    if (gameMs === this.gameMs) return gameMs + now - this.readAt;
    this.gameMs = gameMs;
    this.readAt = now;
    return gameMs;
  }
}

const EPOCH_MS = Date.UTC(2012, 0, 1);

/** Stand-ins for `Date` and `performance` that tell the time by `nowMs`. */
export function clocksOn(nowMs: () => number): [date: unknown, performance: unknown] {
  const now = (): number => Math.floor(EPOCH_MS + nowMs());
  const date = new Proxy(Date, {
    construct: (target, values) => Reflect.construct(target, values.length === 0 ? [now()] : values),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
  return [date, Object.freeze({ now: nowMs, timeOrigin: EPOCH_MS })];
}
