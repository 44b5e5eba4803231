import type { RunFacts, RunPlan, Study } from '../../analysis/reports/study.ts';
import type { Batch } from '../model/batch.ts';
import type { RunOptions } from '../model/options.ts';
import type { Runner } from '../model/runner.ts';
import type { RunResult, StoredRun } from '../store/stored-run.ts';

/** What one command makes of a run. With this, `report`, `resume` and `runs` work for its runs too. */
export interface RunKind<Findings extends object = object> {
  study(plan: RunPlan, run: StoredRun): Study<Findings>;
  /** For a run that is many batches, and so keeps a state of its own instead of records. */
  readonly stages?: {
    carryOn(runner: Runner, run: StoredRun, batch: Batch, options: RunOptions): Promise<void>;
    extentOf(run: StoredRun): Pick<RunFacts, 'played' | 'plannedInAll' | 'seconds'>;
  };
  resultOf(findings: Findings): RunResult;
}
