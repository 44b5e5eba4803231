import type { RunFacts, RunPlan, Study } from '../../analysis/reports/study.ts';
import type { Batch } from '../batch/batch.ts';
import type { Runner } from '../batch/in-order.ts';
import { UsageError } from '../errors.ts';
import type { Digest, StoredRun } from './stored-run.ts';

/** What one command makes of a run. With this, `report`, `resume` and `runs` work for its runs too. */
export interface RunKind<Findings extends object = object> {
  study(plan: RunPlan, run: StoredRun): Study<Findings>;
  /** For a run that is many batches, and so keeps a state of its own instead of records. */
  readonly stages?: {
    carryOn(runner: Runner, run: StoredRun, batch: Batch, signal: AbortSignal): Promise<void>;
    extentOf(run: StoredRun): Pick<RunFacts, 'played' | 'plannedInAll' | 'seconds'>;
  };
  /** For the terminal. */
  format(report: RunFacts & Findings): string;
  digest(findings: Findings): Digest;
  /** For a run that has finished. */
  exitCode(findings: Findings): number;
}

const KINDS = new Map<string, () => Promise<{ readonly kind: RunKind }>>([
  ['bench', () => import('./kinds/bench.ts')],
  ['qualify', () => import('./kinds/qualify.ts')],
  ['compare', () => import('./kinds/compare.ts')],
  ['tournament', () => import('./kinds/tournament.ts')],
  ['tune', () => import('./kinds/tune.ts')],
]);

export async function loadKind(command: string): Promise<RunKind> {
  const load = KINDS.get(command);
  if (load === undefined) throw new UsageError(`this sw-bench cannot read a run of the command "${command}"`);
  return (await load()).kind;
}
