import { counted, printable } from '../../../analysis/terminal/style.ts';
import type { PackOptions } from '../../submission/pack.ts';
import { packBot } from '../../submission/pack.ts';
import { formatFindings } from '../../submission/test-match.ts';
import { notify } from '../notify.ts';
import type { JsonOption } from '../options.ts';

export async function pack(name: string, options: PackOptions & JsonOption): Promise<void> {
  const report = await packBot(name, { ...options, onNotice: notify });
  const { path, files, account, findings, notes } = report;
  const lines = [
    `Wrote ${printable(path)} (${counted(files.length, 'file')}).`,
    `Verified: built in an empty folder, and ${account}.`,
    ...formatFindings(findings),
    ...notes,
  ];
  console.log(options.json ? JSON.stringify(report) : lines.join('\n'));
}
