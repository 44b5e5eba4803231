import { formatRuns, type ListedRun } from '../../analysis/terminal/runs.ts';
import { printable } from '../../analysis/terminal/style.ts';
import { matchCount } from '../batch/batch.ts';
import { holderOf } from '../runs/claim.ts';
import type { RunOptions } from '../runs/play-run.ts';
import { Store, unlessDamaged } from '../runs/store.ts';
import type { StoredRun } from '../runs/stored-run.ts';

export function runs({ results, json }: RunOptions): void {
  const warn = (error: Error): void => console.error(printable(`warning: ${error.message}`));
  const listed = [...new Store(results).runs(warn)]
    .reverse()
    .flatMap((run) => unlessDamaged(() => list(run), warn) ?? []);
  console.log(json ? JSON.stringify({ runs: listed }) : formatRuns(listed, results));
}

function list(run: StoredRun): ListedRun {
  const { command, startedAt, game, seed, bots } = run.manifest;
  const [played, plannedInAll] = [run.played(), matchCount(run.manifest)];
  const summary = run.summaryOf(played);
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
