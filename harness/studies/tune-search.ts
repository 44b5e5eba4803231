// A tuning run is many batches, one for each generation. It stores where each left the search, not its records.

import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mean } from 'simple-statistics';
import { faultOf } from '../../analysis/record.ts';
import { checkOf, matchesIn, type TuneSettings, type TuneState, verdictOf } from '../../analysis/reports/tune.ts';
import { nextGeneration, resultOf } from '../../analysis/tuning/search.ts';
import { type Values, valuesOf } from '../../sdk/parameters.ts';
import { codeOf } from '../bots/code.ts';
import { locateBot } from '../bots/locate.ts';
import { readTuned, withValues, writeTuned } from '../bots/values.ts';
import { type Batch, seedAt } from '../model/batch.ts';
import type { RunOptions } from '../model/options.ts';
import type { Runner } from '../model/runner.ts';
import { searchSchema } from '../store/schemas.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFile } from '../system/files.ts';
import { readJson, writeJson } from '../system/json-file.ts';
import { announceWait } from './wait-notice.ts';

const statePath = (run: StoredRun): string => join(run.folder, 'search.json');

export function tuneStateOf(run: StoredRun): TuneState {
  const path = statePath(run);
  const dimensions = Object.keys((run.manifest.settings as TuneSettings).parameters).length;
  return isFile(path) ? readJson(path, searchSchema(dimensions)) : { generations: [], faults: 0, seconds: 0 };
}

/** Plays the generations that a run still lacks, and then the check. An unfinished one is dropped on `signal`. */
export async function carryOnTuning(runner: Runner, run: StoredRun, base: Batch, options: RunOptions): Promise<void> {
  const { signal } = options;
  const settings = run.manifest.settings as TuneSettings;
  const { schedule, current, checkMatches, file } = settings;
  let state = tuneStateOf(run);
  const opponents = base.pairings.length;
  let played = matchesIn(settings, opponents, state.generations.length, false);
  let { faults } = state;
  let savedAt = performance.now();
  const total = matchesIn(settings, opponents, schedule.length, true);
  if (!state.check) announceWait(base, total - played, false, options.onNotice);
  const showProgress = (): void => options.onProgress?.({ played, planned: total, faults, mayStopEarly: false });
  showProgress();
  const save = (news: Partial<TuneState>): void => {
    state = { ...state, ...news, faults, seconds: state.seconds + (performance.now() - savedAt) / 1000 };
    savedAt = performance.now();
    trying(`store the run in ${run.folder}`, () => writeJson(statePath(run), state));
  };

  /** By candidate, its mean score over the opponents in each match of the next stage. */
  const playStage = async (candidates: readonly Values[], matches: number): Promise<number[][]> => {
    const matchesSoFar = schedule.slice(0, state.generations.length).reduce((sum, count) => sum + count, 0);
    const scores = candidates.map(() => new Array<number>(matches).fill(0));
    await runner.play(stageOf(base, candidates, matchesSoFar, matches), {
      signal,
      onRecords(records) {
        for (const record of records) {
          const { pairing, match, score } = record;
          scores[Math.floor(pairing / opponents)][match] += score / opponents;
          if (faultOf(record, 'ours')) faults++;
        }
        played += records.length;
        showProgress();
      },
    });
    return scores;
  };

  for (const matches of schedule.slice(state.generations.length)) {
    const { candidates, judge } = nextGeneration(settings, base.seed, state.generations);
    const scores = (await playStage(candidates, matches)).map(mean);
    if (signal?.aborted) return;
    save({ generations: [...state.generations, judge(scores)] });
  }
  if (state.check) return;
  const result = resultOf(settings, state.generations);
  const [before, after] = await playStage([current, result], checkMatches);
  if (signal?.aborted) return;
  const check = checkOf(before, after);
  const written = verdictOf(check) === 'better' && file !== null && (await isUnchanged(settings, base));
  if (written) trying(`write ${file}`, () => writeTuned(file, base.game, result));
  save({ check, written });
}

/** Values that were fitted to one version of the code may ruin the next, and have beaten only the values of that time. */
async function isUnchanged(
  { source, file, parameters, current }: TuneSettings,
  { bots, game }: Batch,
): Promise<boolean> {
  if (source === null || file === null) return false;
  try {
    const { codeHash } = await codeOf(locateBot(source));
    return (
      codeHash === bots[0].build.codeHash && isDeepStrictEqual(valuesOf(parameters, readTuned(file)[game]), current)
    );
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** Every candidate against every opponent on the same seeds, which carry on from those of the stages before. */
function stageOf(base: Batch, candidates: readonly Values[], matchesSoFar: number, matchesEach: number): Batch {
  const [{ name, build }] = base.bots;
  const bots = [
    ...base.bots,
    ...candidates.map((values) => ({ name, build: withValues(build, { [base.game]: values }) })),
  ];
  const pairings = candidates.flatMap((_, candidate) =>
    base.pairings.map(({ ours, theirs }) => ({ ours: ours.with(0, base.bots.length + candidate), theirs })),
  );
  return { ...base, seed: seedAt(base.seed, matchesSoFar), bots, pairings, matchesEach, scoresOnly: true };
}
