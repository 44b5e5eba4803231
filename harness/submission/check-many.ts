// `check` for a team, and for a whole class.

import { membersOf } from '../bots/teams.ts';
import type { MatchOptions } from '../model/options.ts';
import { withoutSlash } from '../studies/enter-bots.ts';
import { gameFor, TEAM_SEATS } from '../studies/lineup.ts';
import { UsageError } from '../system/errors.ts';
import { type CheckReport, checkBot } from './check.ts';

/** For a bot that does not build or start, the game may be unknown. */
export type CheckedBot = Omit<CheckReport, 'game'> & { readonly game: string | null };

/** Checks each of a team's bots by itself, so that a finding names the one at fault. */
export async function checkTeam(name: string, options: MatchOptions): Promise<CheckReport> {
  const members = await membersOf(name);
  if (members[0] === name) return checkBot(name, options);
  const game = members.length > 1 ? gameFor([], options.game, TEAM_SEATS).id : options.game;
  const reports: CheckReport[] = [];
  for (const [index, member] of members.entries())
    reports.push(await checkBot(member, { ...options, game, param: index === 0 ? options.param : undefined }));
  return {
    bot: withoutSlash(name),
    game: reports[0].game,
    passed: reports.every(({ passed }) => passed),
    account: reports.map(({ bot, account }) => `${bot} ${account}`).join(', and '),
    findings: reports.flatMap(({ bot, findings }) =>
      findings.map((each) => ({ ...each, text: `${bot}: ${each.text}` })),
    ),
  };
}

/** One after another, so that none is slowed by another. One that does not build or start fails, and the rest go on. */
export async function checkMany(
  names: readonly string[],
  options: MatchOptions,
  onChecked: (report: CheckedBot, index: number) => void,
): Promise<CheckedBot[]> {
  const reports: CheckedBot[] = [];
  for (const [index, name] of names.entries()) {
    const report = await checkTeam(name, options).catch((error): CheckedBot => {
      if (!(error instanceof UsageError)) throw error;
      const findings = [{ level: 'problem', text: error.message } as const];
      return {
        bot: withoutSlash(name),
        game: options.game ?? null,
        passed: false,
        account: 'played no match',
        findings,
      };
    });
    reports.push(report);
    onChecked(report, index);
  }
  return reports;
}
