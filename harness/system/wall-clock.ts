// The wall clock by which matches and programs are timed. It stands still while a debugger holds a bot.

let pausedMs = 0;

export const unpausedMs = (): number => performance.now() - pausedMs;

export function withClockPaused<Result>(call: () => Result): Result {
  const started = performance.now();
  try {
    return call();
  } finally {
    pausedMs += performance.now() - started;
  }
}
