import { extname } from 'node:path';
import type { RunFacts } from '../../../analysis/reports/study.ts';
import { printable } from '../../../analysis/terminal/style.ts';
import type { CommonOptions } from '../../model/options.ts';
import { Store } from '../../store/store.ts';
import type { StoredRun } from '../../store/stored-run.ts';
import { kindOf } from '../../studies/kinds.ts';
import { readRun, storedReportOf } from '../../studies/reading.ts';
import { UsageError } from '../../system/errors.ts';
import { saveFile } from '../../system/files.ts';
import type { JsonOption } from '../options.ts';
import { printReport } from '../print-report.ts';

const reportOn = (run: StoredRun): Promise<RunFacts> => storedReportOf(readRun(run, kindOf(run)));

/** By the file's extension. */
const EXPORTS: Record<string, (run: StoredRun, path: string) => Promise<void>> = {
  async '.csv'(run, path) {
    const { writeCsv } = await import('../../studies/csv.ts');
    saveFile(path, (draft) => writeCsv(run, draft));
  },
  async '.html'(run, path) {
    const { pageOfRun } = await import('../../studies/report-page.ts');
    saveFile(path, await pageOfRun(run));
  },
  async '.json'(run, path) {
    saveFile(path, `${JSON.stringify(await reportOn(run))}\n`);
  },
};

export async function report(
  name: string | undefined,
  options: CommonOptions & JsonOption & { output?: string; sheet?: string },
): Promise<void> {
  const { output, sheet, json } = options;
  const run = new Store(options.results).open(name);
  if (output === undefined && sheet === undefined) return printReport(await reportOn(run), json);
  if (output !== undefined && !EXPORTS[extensionOf(output)])
    throw new UsageError(`-o takes a file whose name ends in ${Object.keys(EXPORTS).join(' or ')}`);
  if (sheet !== undefined && (extensionOf(sheet) !== '.csv' || sheet === output))
    throw new UsageError('--sheet takes a file of its own, whose name ends in .csv');
  if (sheet !== undefined) saveFile(sheet, (await import('../../studies/sheet.ts')).sheetOf(run));
  if (output !== undefined) await EXPORTS[extensionOf(output)](run, output);
  const files = [sheet, output].filter(Boolean).join(' and ');
  console.log(
    json ? JSON.stringify({ run: run.id, file: output, sheet }) : printable(`Wrote run ${run.id} to ${files}`),
  );
}

const extensionOf = (path: string): string => extname(path).toLowerCase();
