import { isolationNotices } from '../bots/isolation.ts';
import { Pool } from '../execution/pool.ts';
import type { MatchOptions } from '../model/options.ts';
import { enterBots } from '../studies/enter-bots.ts';
import { fileFindings } from './file-findings.ts';
import { type Finding, playTestMatch } from './test-match.ts';

export interface CheckReport {
  readonly bot: string;
  readonly game: string;
  readonly passed: boolean;
  /** What was played, and how it went. */
  readonly account: string;
  readonly findings: readonly Finding[];
}

/** Builds a bot, plays it once, and says what the contest would make of it. */
export function checkBot(name: string, options: MatchOptions): Promise<CheckReport> {
  return Pool.with(1, async (pool) => {
    const [bot] = await enterBots([name], options);
    const tested = await playTestMatch(pool, bot, options);
    for (const notice of isolationNotices(bot)) options.onNotice?.(notice);
    const inFiles = await fileFindings(pool, bot, tested, options);
    const findings = [...tested.findings, ...inFiles];
    const passed = findings.every(({ level }) => level !== 'problem');
    return { bot: tested.name, game: tested.game.id, passed, account: tested.account, findings };
  });
}
