import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { CompareFindings, CompareSettings } from '../../analysis/reports/compare.ts';
import { studyCompare } from '../../analysis/reports/compare.ts';
import type { RunFacts } from '../../analysis/reports/study.ts';
import { signed } from '../../analysis/terminal/numbers.ts';
import { Pool } from '../execution/pool.ts';
import type { Build } from '../model/build.ts';
import type { VersusOptions } from '../model/options.ts';
import { prepareLineup } from './lineup.ts';
import { defaultMatches, opponentsIn, pairingsOf, teamOf } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';

export interface CompareOptions extends VersusOptions {
  /** The smallest difference worth finding, in points. By default, 1. */
  readonly margin?: number;
}

export type CompareReport = RunFacts & CompareFindings;

/** Enough for nine in ten comparisons of equals to end by themselves, when scores spread as widely as `sample`'s. */
const USUAL_CAP = 30_000;

export const compareKind: RunKind<CompareFindings> = {
  study: (plan, run) => studyCompare(plan, run.manifest.settings as CompareSettings),
  resultOf: ({ verdict, difference }) => ({ headline: difference === null ? '' : `${verdict}, ${signed(difference)}` }),
};

export function compare(newer: string, older: string, options: CompareOptions): Promise<CompareReport> {
  const opponents = options.vs ? opponentsIn(options) : [];
  return Pool.with(options.jobs, async (pool) => {
    const lineup = await prepareLineup(pool, [newer, older, ...opponents], options);
    const pairings = options.vs
      ? [0, 1].flatMap((bot) => pairingsOf(lineup, bot, 2, opponents.length))
      : [{ ours: teamOf(lineup, 0), theirs: teamOf(lineup, 1) }];
    const [newTeam, oldTeam] = [0, 1].map((bot) => teamOf(lineup, bot).map((member) => lineup.bots[member].build));
    const settings: CompareSettings = {
      margin: options.margin ?? 1,
      identical: [0, 1].every((seat) => areIdentical(newTeam[seat] ?? newTeam[0], oldTeam[seat] ?? oldTeam[0])),
    };
    const matchesEach = options.matches ?? defaultMatches(lineup, USUAL_CAP);
    return startRun(pool, compareKind, { command: 'compare', settings }, { ...lineup, pairings, matchesEach }, options);
  });
}

/** A copy under another name, or with other comments or layout, is still the same bot. */
function areIdentical(a: Build, b: Build): boolean {
  if (a.hash === b.hash) return true;
  if (a.kind !== 'sdk' || b.kind !== 'sdk' || !isDeepStrictEqual(a.values, b.values)) return false;
  const { transformSync }: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');
  const minified = (code: string): string => transformSync(code, { minify: true, legalComments: 'none' }).code;
  return minified(a.code) === minified(b.code);
}
