import { createRequire } from 'node:module';
import type { SingleBar } from 'cli-progress';
import { isFancy } from '../../analysis/terminal/style.ts';
import type { RunProgress } from '../model/options.ts';

/** A progress bar on a terminal, and nothing anywhere else. */
export class ProgressBar {
  private bar: SingleBar | undefined = undefined;

  update(progress: RunProgress): void {
    if (!isFancy() || !process.stderr.isTTY) return;
    const { played, faults } = progress;
    this.bar ??= startBar(progress);
    this.bar.update(played, { faults: faults > 0 ? `, ${faults} with faults` : '' });
  }

  stop(): void {
    this.bar?.stop();
  }
}

function startBar({ played, planned, mayStopEarly }: RunProgress): SingleBar {
  const { SingleBar, Presets }: typeof import('cli-progress') = createRequire(import.meta.url)('cli-progress');
  const atMost = mayStopEarly ? 'at most ' : '';
  const format = `{bar} {value} of ${atMost}{total} matches, ${atMost}{eta_formatted} left{faults}`;
  // With line wrapping switched off, a killed run would leave the terminal that way.
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, linewrap: true, etaBuffer: 100 },
    Presets.shades_classic,
  );
  bar.start(planned, played, { faults: '' });
  return bar;
}
