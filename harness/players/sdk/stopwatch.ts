// Times an in-process bot's call by the CPU that it used.

/** Asking for the CPU time is a system call, so it is done at most this often. */
const CPU_READING_EVERY_MS = 1;

let cpuReading = process.cpuUsage();
let cpuReadAt = 0;

export function startStopwatch(): number {
  const now = performance.now();
  if (now - cpuReadAt > CPU_READING_EVERY_MS) {
    cpuReading = process.cpuUsage();
    cpuReadAt = now;
  }
  return now;
}

/** A call's thinking time if that was over the budget, otherwise 0. Time spent waiting for a core does not count. */
export function overrunMs(started: number, budgetMs: number): number {
  const wallMs = performance.now() - started;
  if (wallMs <= budgetMs) return 0;
  const { user, system } = process.cpuUsage(cpuReading);
  const tookMs = Math.min(wallMs, (user + system) / 1000);
  return tookMs > budgetMs ? tookMs : 0;
}
