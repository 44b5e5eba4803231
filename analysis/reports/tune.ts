import { mean, sum, variance } from 'simple-statistics';
import type { Parameters, Values } from '../../sdk/parameters.ts';
import { type Estimate, scoreInterval } from '../interval.ts';
import { generationSize } from '../tuning/evolution-strategy.ts';
import { type Generation, resultOf, type SearchSettings } from '../tuning/search.ts';
import type { RunPlan } from './study.ts';

export interface TuneSettings extends SearchSettings {
  /** The values that the result has to beat. */
  readonly current: Values;
  /** Where the bot is, and where better values go. Null for a bot that has no folder. */
  readonly source: string | null;
  readonly file: string | null;
}

export interface Check {
  readonly before: number;
  readonly after: number;
  readonly difference: Estimate;
}

/** What a tuning run has found out so far. */
export interface TuneState {
  readonly generations: readonly Generation[];
  /** Matches in which a candidate had a fault. */
  readonly faults: number;
  readonly seconds: number;
  readonly check?: Check;
  readonly written?: boolean;
}

export interface TuneFindings {
  readonly bot: string;
  readonly opponents: readonly string[];
  readonly parameters: Parameters;
  readonly before: Values;
  readonly values: Values;
  /** Each generation's mean score. */
  readonly progress: readonly number[];
  readonly faults: number;
  readonly check: Check | null;
  readonly verdict: 'better' | 'worse' | 'undecided';
  readonly file: string | null;
  readonly written: boolean;
}

/** The matches of the first so many generations, and of the check if that is included. */
export function matchesIn(
  settings: SearchSettings,
  opponents: number,
  generations: number,
  withCheck: boolean,
): number {
  const size = generationSize(Object.keys(settings.parameters).length);
  return (
    opponents * (size * sum(settings.schedule.slice(0, generations)) + (withCheck ? 2 * settings.checkMatches : 0))
  );
}

/** From the two versions' scores in the same trials, by their paired differences. */
export function checkOf(before: readonly number[], after: readonly number[]): Check {
  // Halved and centred on 50, a difference is a score like any other.
  const scaled = after.map((score, trial) => 50 + (score - before[trial]) / 2);
  const [low, high] = scoreInterval({ size: scaled.length, mean: mean(scaled), variance: variance(scaled) });
  const [was, is] = [mean([...before]), mean([...after])];
  return { before: was, after: is, difference: { mean: is - was, ci95: [2 * (low - 50), 2 * (high - 50)] } };
}

export function verdictOf(check: Check | undefined): TuneFindings['verdict'] {
  const [low, high] = check?.difference.ci95 ?? [0, 0];
  return low > 0 ? 'better' : high < 0 ? 'worse' : 'undecided';
}

export function tuneFindings({ bots, pairings }: RunPlan, settings: TuneSettings, state: TuneState): TuneFindings {
  return {
    bot: bots[0].name,
    opponents: pairings.map(({ theirs }) => bots[theirs[0]].name),
    parameters: settings.parameters,
    before: settings.current,
    values: resultOf(settings, state.generations),
    progress: state.generations.map(({ score }) => score),
    faults: state.faults,
    check: state.check ?? null,
    verdict: verdictOf(state.check),
    file: settings.file,
    written: state.written ?? false,
  };
}
