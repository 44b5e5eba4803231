import { paint, printable } from '../../analysis/terminal/style.ts';
import { Pool } from '../batch/pool.ts';
import type { Build } from '../bots/build.ts';
import { enterBots } from '../bots/enter.ts';
import type { MatchOptions } from '../cli/options.ts';
import { EXIT } from '../errors.ts';
import { treeOf } from '../programs/snapshot.ts';
import { execFindings } from '../submission/program-files.ts';
import { type Finding, formatFindings, tryOut } from '../submission/trial.ts';

export async function check(name: string, options: MatchOptions & { readonly json?: boolean }): Promise<void> {
  await Pool.with(1, async (pool) => {
    const [bot] = await enterBots([name], options.results);
    const trial = await tryOut(pool, bot, options);
    const findings = [...trial.findings, ...fileFindings(bot.build)];
    const passed = findings.every(({ level }) => level !== 'problem');
    const lines = [`${printable(trial.name)} builds, and ${trial.account}.`, ...formatFindings(findings)];
    if (findings.length === 0) lines.push(paint('green', `No problems found for ${trial.game.title}.`));
    console.log(
      options.json ? JSON.stringify({ bot: trial.name, game: trial.game.id, passed, findings }) : lines.join('\n'),
    );
    if (!passed) process.exitCode = EXIT.failed;
  });
}

function fileFindings(build: Build): Finding[] {
  if (build.kind === 'sdk') return [];
  const mended = build.mended.map(
    (fault): Finding => ({
      level: 'warning',
      text: `${fault}. It plays here, and "sw-bench pack" mends it for the judge.`,
    }),
  );
  return [...mended, ...execFindings(treeOf(build))];
}
