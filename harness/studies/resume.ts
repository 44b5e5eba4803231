import type { RunFacts } from '../../analysis/reports/study.ts';
import { Pool } from '../execution/pool.ts';
import type { RunOptions } from '../model/options.ts';
import { batchOf, Store } from '../store/store.ts';
import { UsageError } from '../system/errors.ts';
import { KIT_VERSION } from '../system/kit.ts';
import { kindOf } from './kinds.ts';
import { playRun, withRunner } from './play-run.ts';

/** Plays the matches that a stored run lacks. By default, the newest run. */
export function resume(name: string | undefined, options: RunOptions): Promise<RunFacts> {
  const run = new Store(options.results).open(name);
  const { kit } = run.manifest;
  if (kit !== KIT_VERSION)
    throw new UsageError(`sw-bench ${kit} began this run, and ${KIT_VERSION} may play its matches differently`);
  const batch = batchOf(run);
  return Pool.with(options.jobs, (pool) =>
    withRunner(pool, options, (runner) => playRun(runner, kindOf(run), run, batch, options)),
  );
}
