import { formatRuns, type ListedRun } from '../../analysis/terminal/runs.ts';
import { printable } from '../../analysis/terminal/style.ts';
import { matchCount } from '../batch/batch.ts';
import { holderOf } from '../runs/claim.ts';
import { loadKind, type RunKind } from '../runs/kind.ts';
import type { RunOptions } from '../runs/play-run.ts';
import { Store, unlessDamaged } from '../runs/store.ts';
import type { StoredRun } from '../runs/stored-run.ts';

export async function runs({ results, json }: RunOptions): Promise<void> {
  const warn = (error: Error): void => console.error(printable(`warning: ${error.message}`));
  const listed: ListedRun[] = [];
  for (const run of [...new Store(results).runs(warn)].reverse()) {
    // Only a run with no matches of its own to count needs its kind.
    const kind = run.manifest.matchesEach === 0 ? await loadKind(run.manifest.command) : undefined;
    listed.push(...(unlessDamaged(() => [list(run, kind)], warn) ?? []));
  }
  console.log(json ? JSON.stringify({ runs: listed }) : formatRuns(listed, results));
}

function list(run: StoredRun, kind: RunKind | undefined): ListedRun {
  const { command, startedAt, game, seed, bots } = run.manifest;
  const records = run.played();
  const { played, plannedInAll } = kind?.stages?.extentOf(run) ?? {
    played: records,
    plannedInAll: matchCount(run.manifest),
  };
  const summary = run.summaryOf(records);
  const finished = summary?.finished ?? played >= plannedInAll;
  const state = finished ? 'finished' : holderOf(run.folder) ? 'running' : 'interrupted';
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
