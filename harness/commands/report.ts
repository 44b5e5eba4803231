import { extname } from 'node:path';
import { printable } from '../../analysis/terminal/style.ts';
import { UsageError } from '../errors.ts';
import { saveFile } from '../files.ts';
import type { RunOptions } from '../runs/play-run.ts';
import { printReport, readRun, reportOf } from '../runs/reading.ts';
import { Store } from '../runs/store.ts';
import type { StoredRun } from '../runs/stored-run.ts';

/** By the file's extension. */
const EXPORTS: Record<string, (run: StoredRun, path: string) => Promise<void>> = {
  async '.csv'(run, path) {
    const { writeCsv } = await import('../runs/csv.ts');
    saveFile(path, (draft) => writeCsv(run, draft));
  },
  async '.html'(run, path) {
    const { pageOfRun } = await import('../replays/report-page.ts');
    saveFile(path, await pageOfRun(run));
  },
  async '.json'(run, path) {
    saveFile(path, `${JSON.stringify(reportOf(await readRun(run)))}\n`);
  },
};

export async function report(name: string | undefined, options: RunOptions & { output?: string }): Promise<void> {
  const { output, json } = options;
  const run = new Store(options.results).open(name);
  if (output === undefined) {
    const reading = await readRun(run);
    return printReport(reading, reportOf(reading), json);
  }
  const save = EXPORTS[extname(output).toLowerCase()];
  if (!save) throw new UsageError(`-o takes a file whose name ends in ${Object.keys(EXPORTS).join(' or ')}`);
  await save(run, output);
  console.log(json ? JSON.stringify({ run: run.id, file: output }) : printable(`Wrote run ${run.id} to ${output}`));
}
