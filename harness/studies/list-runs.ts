import type { ListedRun } from '../../analysis/terminal/runs.ts';
import { matchCount } from '../model/batch.ts';
import type { CommonOptions } from '../model/options.ts';
import { isLocked } from '../store/run-lock.ts';
import { Store, unlessDamaged } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { kindOf } from './kinds.ts';

/** Oldest first. A damaged run is left out, with a notice. */
export async function listRuns({ results, onNotice }: CommonOptions): Promise<ListedRun[]> {
  const warn = (error: Error): void => onNotice?.(`warning: ${error.message}`);
  const listed: ListedRun[] = [];
  for (const run of [...new Store(results).runs(warn)].reverse()) {
    const isRunning = await isLocked(run.folder);
    listed.push(...(unlessDamaged(() => [list(run, isRunning)], warn) ?? []));
  }
  return listed;
}

function list(run: StoredRun, isRunning: boolean): ListedRun {
  // Only a run with no matches of its own to count needs its kind.
  const kind = run.manifest.matchesEach === 0 ? kindOf(run) : undefined;
  const { command, startedAt, game, seed, bots } = run.manifest;
  const records = run.played();
  const { played, plannedInAll } = kind?.stages?.extentOf(run) ?? {
    played: records,
    plannedInAll: matchCount(run.manifest),
  };
  const summary = run.summaryOf(records);
  const finished = summary?.finished ?? played >= plannedInAll;
  const state = finished ? 'finished' : isRunning ? 'running' : 'interrupted';
  return {
    run: run.id,
    command,
    startedAt,
    game,
    seed,
    bots,
    played,
    plannedInAll,
    state,
    headline: summary?.headline ?? '',
  };
}
