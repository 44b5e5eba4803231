import { Pool } from '../batch/pool.ts';
import { type Field, prepareField } from '../batch/prepare.ts';
import { type BatchOptions, type ForkOptions, isFork } from '../cli/options.ts';
import { UsageError } from '../errors.ts';
import { loadKind } from '../runs/kind.ts';
import type { Purpose } from '../runs/manifest.ts';
import { DEFAULT_OPPONENTS, defaultMatches, pairingsOf } from '../runs/planning.ts';
import { startRun } from '../runs/play-run.ts';

export interface BenchOptions extends BatchOptions, ForkOptions {
  readonly seat?: number;
  readonly vs?: readonly string[];
  readonly matches?: number;
}

const USUAL_MATCHES = 200;

export const opponentsIn = ({ vs = DEFAULT_OPPONENTS }: BenchOptions): string[] => [...new Set(vs)];

export function bench(bot: string, options: BenchOptions): Promise<void> {
  return playOpponents(bot, { command: 'bench', settings: {} }, USUAL_MATCHES, options);
}

/** Plays a run of one bot against each opponent. */
export function playOpponents(bot: string, purpose: Purpose, usual: number, options: BenchOptions): Promise<void> {
  const opponents = opponentsIn(options);
  return Pool.with(Math.min(options.jobs, opponents.length * (options.matches ?? usual)), async (pool) => {
    // The report's libraries load while the workers start.
    const [field] = await Promise.all([prepare(pool, [bot, ...opponents], options), loadKind(purpose.command)]);
    const pairings = pairingsOf(field, 0, 1, opponents.length);
    const matchesEach = options.matches ?? defaultMatches(field, usual);
    await startRun(pool, purpose, { ...field, pairings, matchesEach }, options);
  });
}

async function prepare(pool: Pool, names: readonly string[], options: BenchOptions): Promise<Field> {
  const { match, seat } = options;
  if (!isFork(options)) {
    if (match !== undefined || seat !== undefined) throw new UsageError('--match and --seat go with --from');
    return prepareField(pool, names, options);
  }
  const { openSource, prepareFork, seatOf } = await import('../replays/fork.ts');
  const source = await openSource(options);
  return prepareFork(pool, names, options, source, seat === undefined ? seatOf(names[0], source) : seat - 1);
}
