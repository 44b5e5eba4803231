import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { printable } from '../../analysis/terminal/style.ts';
import { trying, UsageError } from '../errors.ts';
import { writeWhole } from '../runs/json-file.ts';
import type { RunOptions } from '../runs/play-run.ts';
import { printReport, readRun, reportOf } from '../runs/reading.ts';
import { Store } from '../runs/store.ts';
import type { StoredRun } from '../runs/stored-run.ts';

/** By the file's extension. Each returns the function that writes the file. */
const EXPORTS: Record<string, (run: StoredRun) => Promise<(path: string) => void>> = {
  async '.csv'(run) {
    const { writeCsv } = await import('../runs/csv.ts');
    return (path) => writeCsv(run, path);
  },
  async '.html'(run) {
    const page = await (await import('../replays/report-page.ts')).pageOfRun(run);
    return (path) => writeFileSync(path, page);
  },
  async '.json'(run) {
    const report = reportOf(await readRun(run));
    return (path) => writeFileSync(path, `${JSON.stringify(report)}\n`);
  },
};

export async function report(name: string | undefined, options: RunOptions & { output?: string }): Promise<void> {
  const { output, json } = options;
  const run = new Store(options.results).open(name);
  if (output === undefined) {
    const reading = await readRun(run);
    return printReport(reading, reportOf(reading), json);
  }
  const prepare = EXPORTS[extname(output).toLowerCase()];
  if (!prepare) throw new UsageError(`-o takes a file whose name ends in ${Object.keys(EXPORTS).join(' or ')}`);
  const write = await prepare(run);
  trying(`write ${output}`, () => writeWhole(output, write));
  console.log(json ? JSON.stringify({ run: run.id, file: output }) : printable(`Wrote run ${run.id} to ${output}`));
}
