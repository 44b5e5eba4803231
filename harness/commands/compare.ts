import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type { CompareSettings } from '../../analysis/reports/compare.ts';
import { Pool } from '../batch/pool.ts';
import { prepareField } from '../batch/prepare.ts';
import type { Build } from '../bots/build.ts';
import { defaultMatches, pairingsOf, teamOf } from '../runs/planning.ts';
import { startRun } from '../runs/play-run.ts';
import { type BenchOptions, opponentsIn } from './bench.ts';

export interface CompareOptions extends BenchOptions {
  readonly margin: number;
}

/** Enough for nine in ten comparisons of equals to end by themselves, when scores spread as widely as `sample`'s. */
const USUAL_CAP = 30_000;

export function compare(newer: string, older: string, options: CompareOptions): Promise<void> {
  const opponents = options.vs ? opponentsIn(options) : [];
  return Pool.with(options.jobs, async (pool) => {
    const field = await prepareField(pool, [newer, older, ...opponents], options);
    const pairings = options.vs
      ? [0, 1].flatMap((bot) => pairingsOf(field, bot, 2, opponents.length))
      : [{ ours: teamOf(field, 0), theirs: teamOf(field, 1) }];
    const settings: CompareSettings = {
      margin: options.margin,
      identical: areIdentical(field.bots[0].build, field.bots[1].build),
    };
    const matchesEach = options.matches ?? defaultMatches(field, USUAL_CAP);
    await startRun(pool, { command: 'compare', settings }, { ...field, pairings, matchesEach }, options);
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
