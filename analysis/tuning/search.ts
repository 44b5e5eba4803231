import { mean } from 'simple-statistics';
import type { Parameters, Values } from '../../sdk/parameters.ts';
import { Random } from '../../sdk/random.ts';
import {
  type Distribution,
  distributionAround,
  drawOffsets,
  generationSize,
  nextDistribution,
  type Point,
  pointAt,
} from './evolution-strategy.ts';

export interface SearchSettings {
  readonly parameters: Parameters;
  readonly start: Values;
  /** For each generation, the matches that each candidate plays against each opponent. */
  readonly schedule: readonly number[];
  /** And those that the start and the result each play in the final check. */
  readonly checkMatches: number;
}

/** A generation that has been played: its candidates' mean score, and where it left the search. */
export interface Generation extends Distribution {
  readonly score: number;
}

export interface PlannedGeneration {
  readonly candidates: readonly Values[];
  /** Takes each candidate's mean score. */
  judge(scores: number[]): Generation;
}

const GENERATIONS = 30;
const CHECK_SHARE = 0.15;
/** The centre wanders with the noise, so the result is its average over the last generations. */
const AVERAGED_SHARE = 0.25;

/** Shares out about this many matches per opponent, in whole rounds. Later generations differ less, so they get more. */
export function planSearch(parameters: Parameters, start: Values, matches: number, round: number): SearchSettings {
  const size = generationSize(Object.keys(parameters).length);
  const rounds = (count: number): number => round * Math.max(1, Math.round(count / round));
  const each = ((1 - CHECK_SHARE) * matches) / size;
  const generations = Math.max(1, Math.min(GENERATIONS, Math.floor(each / round / 2)));
  const schedule = Array.from({ length: generations }, (_, index) =>
    rounds((each / generations) * (0.4 + (1.2 * (index + 0.5)) / generations)),
  );
  return { parameters, start, schedule, checkMatches: rounds((CHECK_SHARE * matches) / 2) };
}

/** The generation that follows those played. The seed decides it, so a resumed search goes as an unbroken one. */
export function nextGeneration(
  settings: SearchSettings,
  seed: number,
  played: readonly Generation[],
): PlannedGeneration {
  const distribution = played.at(-1) ?? distributionAround(startOf(settings));
  const offsets = drawOffsets(distribution.centre.length, new Random(seed, played.length));
  const progress = played.length / settings.schedule.length;
  return {
    candidates: offsets.map((offset) => valuesAt(settings.parameters, pointAt(distribution, offset))),
    judge: (scores) => ({ score: mean(scores), ...nextDistribution(distribution, offsets, scores, progress) }),
  };
}

export function resultOf({ parameters, start }: SearchSettings, played: readonly Generation[]): Values {
  if (played.length === 0) return start;
  const last = played.slice(-Math.ceil(AVERAGED_SHARE * played.length));
  const average = last[0].centre.map((_, axis) => mean(last.map(({ centre }) => centre[axis])));
  return valuesAt(parameters, average);
}

function startOf({ parameters, start }: SearchSettings): Point {
  return Object.entries(parameters).map(([name, { min, max }]) => (start[name] - min) / (max - min));
}

function valuesAt(parameters: Parameters, point: Point): Values {
  const entries = Object.entries(parameters).map(([name, { min, max, whole }], axis) => {
    // A thousandth of the range is finer than matches can tell apart.
    const decimals = whole ? 0 : Math.min(100, Math.max(0, Math.ceil(3 - Math.log10(max - min))));
    return [name, Math.min(max, Math.max(min, Number((min + point[axis] * (max - min)).toFixed(decimals))))];
  });
  return Object.fromEntries(entries);
}
