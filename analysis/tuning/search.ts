import { mean } from 'simple-statistics';
import type { Parameters, Values } from '../../sdk/parameters.ts';
import { Random } from '../../sdk/random.ts';
import { Evolution, generationSize, type Point } from './evolution.ts';

export interface SearchSettings {
  readonly parameters: Parameters;
  readonly start: Values;
  /** For each generation, the matches that each candidate plays against each opponent. */
  readonly schedule: readonly number[];
  /** And those that the start and the result each play in the final check. */
  readonly checkMatches: number;
}

const GENERATIONS = 30;
const CHECK_SHARE = 0.15;
/** The mean wanders with the noise, so the result is its average over the last generations. */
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

/** The seed and the scores so far decide its whole state, so a stored search is resumed by telling it those again. */
export class Search {
  private readonly parameters: Parameters;
  private readonly evolution: Evolution;
  private readonly means: Point[];
  private points: Point[];

  constructor({ parameters, start }: SearchSettings, seed: number) {
    this.parameters = parameters;
    const point = Object.entries(parameters).map(([name, { min, max }]) => (start[name] - min) / (max - min));
    this.evolution = new Evolution(point, new Random(seed));
    this.means = [point];
    this.points = this.evolution.propose();
  }

  candidates(): Values[] {
    return this.points.map((point) => this.valuesAt(point));
  }

  /** Takes each candidate's mean score, and moves on to the next generation. */
  tell(scores: readonly number[]): void {
    this.evolution.learn(this.points, scores);
    this.means.push(this.evolution.mean);
    this.points = this.evolution.propose();
  }

  result(): Values {
    const last = this.means.slice(-Math.ceil(AVERAGED_SHARE * this.means.length));
    return this.valuesAt(last[0].map((_, axis) => mean(last.map((point) => point[axis]))));
  }

  private valuesAt(point: Point): Values {
    const entries = Object.entries(this.parameters).map(([name, { min, max, whole }], axis) => {
      // A thousandth of the range is finer than matches can tell apart.
      const decimals = whole ? 0 : Math.min(100, Math.max(0, Math.ceil(3 - Math.log10(max - min))));
      return [name, Math.min(max, Math.max(min, Number((min + point[axis] * (max - min)).toFixed(decimals))))];
    });
    return Object.fromEntries(entries);
  }
}
