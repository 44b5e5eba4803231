import type { Interval } from '../interval.ts';
import { DRAW, type MatchRecord } from '../record.ts';
import { SequentialTest } from '../stats/sequential.ts';
import { meanOf, Trials } from '../stats/trials.ts';
import { type OpponentSummary, Scoreboard } from '../summary.ts';
import type { RunFacts, RunPlan, Study } from './study.ts';

export interface CompareSettings {
  /** The smallest difference worth finding, in points. */
  readonly margin: number;
  /** Whether the two are the same program, which needs no matches. */
  readonly identical: boolean;
}

export type Ending = 'proved' | 'within-margin' | 'identical' | 'repeating' | 'too-few-matches';

export interface CompareFindings {
  readonly bot: string;
  readonly old: string;
  readonly headToHead: boolean;
  readonly verdict: 'better' | 'worse' | 'undecided';
  readonly reason: Ending;
  readonly margin: number;
  /** The new bot's mean score less the old one's, which against itself is 50. Null before the first trial. */
  readonly difference: number | null;
  readonly ci95: Interval;
  /** A rough count of further matches, in all. Null if there is nothing to go by, or if no number would do. */
  readonly matchesNeeded: number | null;
  readonly opponents: readonly OpponentSummary[];
  /** The old bot against the same opponents. Empty head to head. */
  readonly oldOpponents: readonly OpponentSummary[];
}

export type CompareReport = RunFacts & CompareFindings;

/** Against each opponent, the new bot's summary and then the old one's. */
export const sideBySide = ({ opponents, oldOpponents }: CompareFindings): OpponentSummary[] =>
  opponents.flatMap((summary, index) => [summary, ...oldOpponents.slice(index, index + 1)]);

/** After so many trials in a row that repeat earlier ones, the supplied maps have nothing more to tell. */
const MAX_REPEATS = 10;

/** The new bot is the first and the old one the second. Either they meet, or each meets the same opponents. */
export function studyCompare(plan: RunPlan, { margin, identical }: CompareSettings): Study<CompareFindings> {
  const headToHead = plan.pairings.length === 1;
  const newPairings = Math.ceil(plan.pairings.length / 2);
  const scoreboard = new Scoreboard(plan);
  const trials = new Trials(plan.pairings.length, plan.suppliedMaps);
  const test = new SequentialTest(margin, headToHead ? 50 : 100);
  // Half of a trial's matches are each bot's, so twice their signed mean is the paired difference.
  const gain = ({ pairing, score }: MatchRecord): number =>
    headToHead ? score - DRAW : 2 * (pairing < newPairings ? score : -score);
  const round = Math.max(1, plan.suppliedMaps);
  let repeatsInARow = 0;
  let repeating = false;

  const ending = (): Ending => {
    if (identical) return 'identical';
    if (test.conclusion) return test.conclusion === 'within-margin' ? test.conclusion : 'proved';
    return repeating ? 'repeating' : 'too-few-matches';
  };
  const matchesNeeded = (): number | null =>
    identical
      ? 0
      : ending() === 'repeating' || test.sample.total === 0
        ? null
        : test.stillNeeded() * trials.matchesEach;

  return {
    add(record) {
      scoreboard.add(record);
      const trial = trials.add(record);
      if (trial === undefined) return;
      test.sample.add(meanOf(trial, gain), trial.repeats);
      repeatsInARow = trial.repeats > 0 ? repeatsInARow + 1 : 0;
      // Supplied maps come in name order, so only whole rounds of them are a fair sample.
      if (test.sample.total % round !== 0) return;
      test.look();
      repeating = repeatsInARow >= Math.max(round, MAX_REPEATS);
    },
    isSettled: () => ending() !== 'too-few-matches',
    findings() {
      const summaries = scoreboard.summaries();
      const { conclusion, sample } = test;
      return {
        bot: plan.bots[0].name,
        old: plan.bots[1].name,
        headToHead,
        verdict: conclusion === 'better' || conclusion === 'worse' ? conclusion : 'undecided',
        reason: ending(),
        margin,
        difference: identical || sample.total > 0 ? sample.mean : null,
        ci95: identical ? [0, 0] : test.interval(),
        matchesNeeded: matchesNeeded(),
        opponents: summaries.slice(0, newPairings),
        oldOpponents: summaries.slice(newPairings),
      };
    },
  };
}
