import { shortNames } from '../../../analysis/short-names.ts';
import { briefCause, wrapped } from '../../../analysis/terminal/brief.ts';
import { oneLine, paint, printable } from '../../../analysis/terminal/style.ts';
import { screenWidth } from '../../../analysis/terminal/table.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import type { MatchOptions } from '../../model/options.ts';
import { withoutSlash } from '../../studies/enter-bots.ts';
import { checkOptions } from '../../studies/lineup.ts';
import { type CheckedBot, checkMany, checkTeam } from '../../submission/check-many.ts';
import { formatFindings } from '../../submission/test-match.ts';
import { expandWildcards } from '../../system/wildcards.ts';
import { EXIT } from '../exit-status.ts';
import { notify } from '../notify.ts';
import type { JsonOption } from '../options.ts';

const LONGEST_NAME = 24;
const MAX_LINES = 4;
const VERDICT_WIDTH = 'problem'.length;

export async function check(given: readonly string[], options: MatchOptions & JsonOption): Promise<void> {
  const names = expandWildcards(given);
  const isOne = names.length === 1 && names[0] === given[0];
  const withNotices = { ...options, onNotice: notify };
  const passed = await (isOne ? checkOne(names[0], withNotices) : checkAll(names, withNotices));
  if (!passed) process.exitCode = EXIT.failed;
}

async function checkOne(name: string, options: MatchOptions & JsonOption): Promise<boolean> {
  const report = await checkTeam(name, options);
  const { bot, account, findings } = report;
  const lines = [printable(`${bot} builds, and ${account}.`), ...formatFindings(findings)];
  if (findings.length === 0) lines.push(paint('green', `No problems found for ${gameOf(report).title}.`));
  console.log(options.json ? JSON.stringify(report) : lines.join('\n'));
  return report.passed;
}

/** Prints each bot's line as soon as it is known, since a class takes a while. */
async function checkAll(names: readonly string[], options: MatchOptions & JsonOption): Promise<boolean> {
  // An option that does not suit the game is the user's mistake, not that of every bot.
  if (options.game !== undefined) checkOptions(gameOf({ game: options.game }), options);
  const labels = shortNames(names.map(withoutSlash), LONGEST_NAME).map(oneLine);
  const width = Math.max(...labels.map((label) => label.length));
  const bots = await checkMany(names, options, (report, index) => {
    if (!options.json) console.log(lineFor(labels[index].padEnd(width), report));
  });
  const passes = bots.filter(({ passed }) => passed).length;
  const passed = passes === bots.length;
  const hint = bots.some(({ findings }) => findings.length > 0) ? ' "sw-bench check BOT" gives one bot in full.' : '';
  console.log(options.json ? JSON.stringify({ passed, bots }) : `\n${passes} of ${bots.length} passed.${hint}`);
  return passed;
}

function lineFor(label: string, { bot, game, findings }: CheckedBot): string {
  const worst = findings.find(({ level }) => level === 'problem') ?? findings[0];
  const colour = worst === undefined ? 'green' : worst.level === 'problem' ? 'red' : 'yellow';
  // The line begins with the bot's name already.
  const said = worst?.text.startsWith(bot) ? worst.text.slice(bot.length).replace(/^[ /\\]/, '') : worst?.text;
  const margin = label.length + VERDICT_WIDTH + 4;
  const room = process.stdout.isTTY ? Math.max(20, screenWidth() - margin) : 200;
  const lines = wrapped(briefCause(said ?? `plays ${game}`), room, process.stdout.isTTY ? MAX_LINES : 1);
  return `${label}  ${paint(colour, (worst?.level ?? 'ok').padEnd(VERDICT_WIDTH))}  ${lines.join(`\n${' '.repeat(margin)}`)}`;
}
