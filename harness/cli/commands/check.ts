import { paint, printable } from '../../../analysis/terminal/style.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import type { MatchOptions } from '../../model/options.ts';
import { checkBot } from '../../submission/check.ts';
import { formatFindings } from '../../submission/test-match.ts';
import { EXIT } from '../exit-status.ts';
import { notify } from '../notify.ts';
import type { JsonOption } from '../options.ts';

export async function check(name: string, options: MatchOptions & JsonOption): Promise<void> {
  const report = await checkBot(name, { ...options, onNotice: notify });
  const { bot, account, findings, passed } = report;
  const lines = [`${printable(bot)} builds, and ${account}.`, ...formatFindings(findings)];
  if (findings.length === 0) lines.push(paint('green', `No problems found for ${gameOf(report).title}.`));
  console.log(options.json ? JSON.stringify(report) : lines.join('\n'));
  if (!passed) process.exitCode = EXIT.failed;
}
