import type { RunFacts } from '../../analysis/reports/study.ts';
import type { RunOptions, RunProgress } from '../model/options.ts';
import { notify } from './notify.ts';
import type { JsonOption } from './options.ts';
import { ProgressBar } from './progress-bar.ts';

/** Plays a run with a progress bar and Ctrl-C, and then prints its report and sets the exit status. */
export async function runInTerminal<Options extends RunOptions>(
  { json, ...options }: Options & JsonOption,
  play: (options: Options) => Promise<RunFacts>,
): Promise<void> {
  const stop = new AbortController();
  const bar = new ProgressBar();
  const onProgress = (progress: RunProgress): void => {
    // Until the run begins there is nothing to report, so Ctrl-C just ends the command. From then on the listener
    // stays, because npx passes the terminal's signal on, which makes two.
    if (!process.listeners('SIGINT').includes(interrupt)) process.on('SIGINT', interrupt);
    bar.update(progress);
  };
  const interrupt = (): void => stop.abort();
  const playing = play({ ...(options as Options), signal: stop.signal, onProgress, onNotice: notify });
  // The report's libraries load while the workers play.
  const [report, { printReport, exitStatusOf }] = await Promise.all([
    playing.finally(() => bar.stop()),
    import('./print-report.ts'),
  ]);
  printReport(report, json);
  process.exitCode = exitStatusOf(report);
}
