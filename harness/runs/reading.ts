import type { MatchRecord } from '../../analysis/record.ts';
import type { RunFacts, RunPlan, Study } from '../../analysis/reports/study.ts';
import { formatWithAliases } from '../../analysis/terminal/aliases.ts';
import { shortId } from '../../analysis/terminal/runs.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { type Fixture, fixtureAt, matchCount } from '../batch/batch.ts';
import { loadKind, type RunKind } from './kind.ts';
import { type Extent, indexOf } from './records.ts';
import { mapsOf } from './store.ts';
import type { StoredRun } from './stored-run.ts';

/** A stored run with all its records so far studied. */
export interface Reading {
  readonly run: StoredRun;
  readonly kind: RunKind;
  readonly study: Study<object>;
  readonly extent: Extent;
  /** The time that those took. */
  readonly seconds: number | null;
}

/** `onRecord` is called after the study has been given each record. */
export async function readRun(
  run: StoredRun,
  onRecord?: (record: MatchRecord, study: Study<object>) => void,
): Promise<Reading> {
  const kind = await loadKind(run.manifest.command);
  const study = kind.study(planOf(run), run);
  const extent = run.read((record) => {
    study.add(record);
    onRecord?.(record, study);
  });
  const seconds = run.summaryOf(extent.records)?.seconds ?? (extent.records === 0 ? 0 : null);
  return { run, kind, study, extent, seconds };
}

export const isFinished = ({ run, study }: Reading, played: number): boolean =>
  played >= matchCount(run.manifest) || Boolean(study.isSettled?.());

/** The report, as plain data: of the run as it was read, or with the matches that its study has been given since. */
export function reportOf(reading: Reading, played = reading.extent.records, seconds = reading.seconds): RunFacts {
  const { run, study } = reading;
  const { command, game, seed, matchesEach, clocks = [] } = run.manifest;
  const staged = reading.kind.stages?.extentOf(run);
  const maps = mapsOf(run);
  const fork = maps[0]?.fork;
  const interrupted = staged ? staged.played < staged.plannedInAll : !isFinished(reading, played);
  return {
    command,
    run: run.id,
    folder: run.folder,
    game,
    seed,
    suppliedMaps: maps.length,
    clocks,
    fork: fork && { match: maps[0].file, time: fork.tick * gameOf(run.manifest).rules.tickLength, seat: fork.seat },
    planned: matchesEach,
    plannedInAll: matchCount(run.manifest),
    played,
    interrupted,
    seconds,
    resume: interrupted ? run.command('resume', run.id) : null,
    ...staged,
    ...study.findings(),
  };
}

export function printReport({ run, kind }: Reading, report: RunFacts, json: boolean | undefined): void {
  const names = run.manifest.bots.map(({ name }) => name);
  console.log(json ? JSON.stringify(report) : formatWithAliases(report, names, kind.format));
}

/** A run's matches by their place in it. It needs no snapshots of bots. */
export function fixturesOf(run: StoredRun): (index: number) => Fixture {
  const batch = { ...run.manifest, bots: [], maps: mapsOf(run) };
  return (index) => fixtureAt(batch, index);
}

function planOf(run: StoredRun): RunPlan {
  const { bots, pairings } = run.manifest;
  const game = gameOf(run.manifest);
  const fixture = fixturesOf(run);
  const isFork = fixture(0).map?.fork !== undefined;
  return {
    game,
    bots,
    pairings,
    // A fork's matches do not come in pairs: only their seeds tell them apart, as with generated maps.
    suppliedMaps: isFork ? 0 : mapsOf(run).length,
    isFork,
    mapOf: (record) =>
      fixture(indexOf(record, pairings.length)).map?.planets ?? game.generateMap(new Random(record.seed, MAP_STREAM)),
    commandFor: (record) =>
      run.command('play', '--run', shortId(run.id), '--match', indexOf(record, pairings.length) + 1),
  };
}
