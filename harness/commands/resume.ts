import { Pool } from '../batch/pool.ts';
import { UsageError } from '../errors.ts';
import { KIT_VERSION } from '../kit.ts';
import { type RunOptions, resumeRun } from '../runs/play-run.ts';
import { batchOf, Store } from '../runs/store.ts';

export function resume(name: string | undefined, options: RunOptions & { readonly jobs: number }): Promise<void> {
  const run = new Store(options.results).open(name);
  const { kit } = run.manifest;
  if (kit !== KIT_VERSION)
    throw new UsageError(`sw-bench ${kit} began this run, and ${KIT_VERSION} may play its matches differently`);
  const batch = batchOf(run);
  return Pool.with(options.jobs, (pool) => resumeRun(pool, run, batch, options));
}
