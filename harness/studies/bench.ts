import { availableParallelism } from 'node:os';
import type { BenchFindings } from '../../analysis/reports/bench.ts';
import { studyBench } from '../../analysis/reports/bench.ts';
import type { RunFacts } from '../../analysis/reports/study.ts';
import { Pool } from '../execution/pool.ts';
import type { ForkOptions, VersusOptions } from '../model/options.ts';
import { isFork } from '../model/options.ts';
import { previousVersion } from '../store/versions.ts';
import { UsageError } from '../system/errors.ts';
import type { Lineup } from './lineup.ts';
import { prepareLineup } from './lineup.ts';
import { opponentsIn, versusBatch } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';

export interface BenchOptions extends VersusOptions, ForkOptions {
  /** With `from`: the side that the bot takes over, 1 or 2. By default, the one that it had. */
  readonly seat?: number;
}

export type BenchReport = RunFacts & BenchFindings;

const USUAL_MATCHES = 200;

export const benchKind: RunKind<BenchFindings> = {
  study: (plan, run) => studyBench(plan, previousVersion(run)),
  resultOf({ opponents }) {
    const met = opponents.flatMap(({ hash, mean, ci95, matches }) =>
      mean === null ? [] : [[hash, { mean, ci95, matches }] as const],
    );
    return { headline: met.map(([, { mean }]) => mean.toFixed(1)).join(', '), scores: Object.fromEntries(met) };
  },
};

export function bench(bot: string, options: BenchOptions): Promise<BenchReport> {
  const opponents = opponentsIn(options);
  const { jobs = availableParallelism(), matches } = options;
  return Pool.with(Math.min(jobs, opponents.length * (matches ?? USUAL_MATCHES)), async (pool) => {
    const lineup = await prepare(pool, [bot, ...opponents], options);
    const batch = versusBatch(lineup, opponents.length, matches, USUAL_MATCHES);
    return startRun(pool, benchKind, { command: 'bench', settings: {} }, batch, options);
  });
}

async function prepare(pool: Pool, names: readonly string[], options: BenchOptions): Promise<Lineup> {
  const { match, seat } = options;
  if (!isFork(options)) {
    if (match !== undefined || seat !== undefined) throw new UsageError('--match and --seat go with --from');
    return prepareLineup(pool, names, options);
  }
  const { openSource, prepareFork, seatOf } = await import('./fork.ts');
  const source = await openSource(options);
  return prepareFork(pool, names, options, source, seat === undefined ? seatOf(names[0], source) : seat - 1);
}
