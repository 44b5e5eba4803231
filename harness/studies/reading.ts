import type { MatchRecord } from '../../analysis/record.ts';
import type { RunFacts, RunPlan, Study } from '../../analysis/reports/study.ts';
import { shortId } from '../../analysis/terminal/runs.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { type MatchSetup, matchCount, setupAt, startingPosition } from '../model/batch.ts';
import { sidesOf } from '../model/teams.ts';
import { type Extent, indexOf } from '../store/records.ts';
import { isLocked } from '../store/run-lock.ts';
import { mapsOf } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import type { RunKind } from './run-kind.ts';

/** A stored run with all its records so far studied. */
export interface Reading<Findings extends object = object> {
  readonly run: StoredRun;
  readonly kind: RunKind<Findings>;
  readonly study: Study<Findings>;
  readonly extent: Extent;
  /** The time that those took. */
  readonly seconds: number | null;
}

/** `onRecord` is called after the study has been given each record. */
export function readRun<Findings extends object>(
  run: StoredRun,
  kind: RunKind<Findings>,
  onRecord?: (record: MatchRecord, study: Study<Findings>) => void,
): Reading<Findings> {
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
export function reportOf<Findings extends object>(
  reading: Reading<Findings>,
  played = reading.extent.records,
  seconds = reading.seconds,
): RunFacts & Findings {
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
    running: false,
    seconds,
    resume: interrupted ? run.command('resume', run.id) : null,
    ...staged,
    ...study.findings(),
  };
}

/** The report of a run that this process is not playing. Another one may be. */
export async function storedReportOf<Findings extends object>(
  reading: Reading<Findings>,
): Promise<RunFacts & Findings> {
  const report = reportOf(reading);
  const running = report.interrupted && (await isLocked(reading.run.folder));
  return running ? { ...report, running, interrupted: false, resume: null } : report;
}

/** A run's matches by their place in it. It needs no snapshots of bots. */
export function setupsOf(run: StoredRun): (index: number) => MatchSetup {
  const batch = { ...run.manifest, bots: [], maps: mapsOf(run) };
  return (index) => setupAt(batch, index);
}

function planOf(run: StoredRun): RunPlan {
  const { pairings, bothSeats, timeLimitMs } = run.manifest;
  const game = gameOf(run.manifest);
  const setup = setupsOf(run);
  const isFork = setup(0).map?.fork !== undefined;
  return {
    game,
    bots: sidesOf(run.manifest),
    pairings,
    bothSeats,
    timeLimitMs,
    // A fork's matches do not come in pairs: only their seeds tell them apart, as with generated maps.
    suppliedMaps: isFork ? 0 : mapsOf(run).length,
    isFork,
    mapOf: (record) => startingPosition(game, setup(indexOf(record, pairings.length))).planets,
    commandFor: (record) =>
      run.command('play', '--run', shortId(run.id), '--match', indexOf(record, pairings.length) + 1),
  };
}
