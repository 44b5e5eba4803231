import { type Interval, including } from '../interval.ts';
import { DRAW, scoreOf } from '../record.ts';
import { Bootstrap, type ScoreCounts } from '../stats/bootstrap.ts';
import { passChance } from '../stats/pass-chance.ts';
import { Trials } from '../stats/trials.ts';
import { type BenchFindings, type PreviousVersion, studyBench } from './bench.ts';
import type { RunFacts, RunPlan, Study } from './study.ts';

export interface QualifySettings {
  /** Against each opponent. */
  readonly rounds: number;
  readonly passMark: number;
  /** The chance that counts as a pass, from 0 to 1. */
  readonly required: number;
  /** The opponents that stand in for unpublished bots. */
  readonly standIns: readonly string[];
}

/** The points that the rounds against one opponent drop, on average. */
export interface PointsDropped {
  readonly name: string;
  readonly inWins: number;
  /** In losses and draws. */
  readonly inLosses: number;
  /** The chance of passing if none were dropped against this opponent. */
  readonly chanceIfPerfect: number;
}

export interface QualifyFindings extends BenchFindings, QualifySettings {
  readonly mostPoints: number;
  /** Null until every opponent has been met. */
  readonly passChance: number | null;
  readonly passChanceCi95: Interval;
  readonly passed: boolean;
  readonly dropped: readonly PointsDropped[];
}

export type QualifyReport = RunFacts & QualifyFindings;

export function studyQualify(
  plan: RunPlan,
  settings: QualifySettings,
  previous?: PreviousVersion,
): Study<QualifyFindings> {
  const bench = studyBench(plan, previous);
  const trials = new Trials(plan.pairings.length, plan.suppliedMaps);
  const bootstrap = new Bootstrap(plan.pairings.length);
  const mostPoints = 100 * settings.rounds * plan.pairings.length;
  const chanceOf = (counts: ScoreCounts): number => passChance(counts, settings.rounds, mostPoints - settings.passMark);
  return {
    add(record) {
      bench.add(record);
      const trial = trials.add(record);
      if (trial) bootstrap.add(trial, scoreOf);
    },
    findings() {
      const known = { ...bench.findings(), ...settings, mostPoints };
      if (bootstrap.isEmpty) return { ...known, passChance: null, passChanceCi95: [0, 1], passed: false, dropped: [] };
      const observed = bootstrap.observed();
      const chance = chanceOf(observed);
      return {
        ...known,
        passChance: chance,
        passChanceCi95: including(chance, bootstrap.intervals((counts) => [chanceOf(counts)])[0]),
        passed: chance >= settings.required,
        dropped: observed.map((counts, pairing) => ({
          name: known.opponents[pairing].name,
          inWins: settings.rounds * meanDropped(counts, (score) => score > DRAW),
          inLosses: settings.rounds * meanDropped(counts, (score) => score <= DRAW),
          chanceIfPerfect: chanceOf(observed.filter((other) => other !== counts)),
        })),
      };
    },
  };
}

function meanDropped(counts: Float64Array, within: (score: number) => boolean): number {
  const dropped = counts.reduce((sum, count, score) => (within(score) ? sum + count * (100 - score) : sum), 0);
  return dropped / counts.reduce((sum, count) => sum + count, 0);
}
