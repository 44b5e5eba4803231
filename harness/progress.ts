import { createRequire } from 'node:module';
import { isFancy } from '../analysis/terminal/style.ts';

export interface Progress {
  update(played: number, faults: number): void;
  stop(): void;
}

/** A progress bar on a terminal, and nothing anywhere else. */
export function showProgress(total: number, { from = 0, mayStopEarly = false } = {}): Progress {
  if (!isFancy() || !process.stderr.isTTY) return { update() {}, stop() {} };
  const { SingleBar, Presets }: typeof import('cli-progress') = createRequire(import.meta.url)('cli-progress');
  const atMost = mayStopEarly ? 'at most ' : '';
  const format = `{bar} {value} of ${atMost}{total} matches, ${atMost}{eta_formatted} left{faults}`;
  // With line wrapping switched off, a killed run would leave the terminal that way.
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, linewrap: true, etaBuffer: 100 },
    Presets.shades_classic,
  );
  bar.start(total, from, { faults: '' });
  return {
    update: (played, faults) => bar.update(played, { faults: faults > 0 ? `, ${faults} with faults` : '' }),
    stop: () => bar.stop(),
  };
}

/** A line for the user, in the middle of a run. A progress bar draws itself again below it. */
export function notify(text: string): void {
  console.error(isFancy() && process.stderr.isTTY ? `\r\x1b[K${text}` : text);
}
