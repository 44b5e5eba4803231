import type { StoredRun } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { benchKind } from './bench.ts';
import { compareKind } from './compare.ts';
import { qualifyKind } from './qualify.ts';
import type { RunKind } from './run-kind.ts';
import { tournamentKind } from './tournament.ts';
import { tuneKind } from './tune.ts';

const KINDS: Readonly<Record<string, RunKind>> = {
  bench: benchKind,
  qualify: qualifyKind,
  compare: compareKind,
  tournament: tournamentKind,
  tune: tuneKind,
};

/** The kind of a stored run, by the command that began it. */
export function kindOf({ manifest: { command } }: StoredRun): RunKind {
  if (Object.hasOwn(KINDS, command)) return KINDS[command];
  throw new UsageError(`this sw-bench cannot read a run of the command "${command}"`);
}
