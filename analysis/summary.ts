import { mean, quantileSorted } from 'simple-statistics';
import { type Interval, scoreInterval } from './interval.ts';
import { type Conduct, DRAW, type MatchRecord } from './record.ts';
import type { Tally } from './tally.ts';

export const QUANTILES = [10, 25, 50, 75, 90] as const;

/** Total defeats and total wins have bins of their own, since that is where most scores are. */
export const BINS: readonly Interval[] = [
  [0, 0],
  [1, 24],
  [25, 49],
  [50, 50],
  [51, 75],
  [76, 99],
  [100, 100],
];

export interface MatchReference {
  readonly seed: number;
  readonly seat: number;
  readonly score: number;
  /** Plays it again. */
  readonly command: string;
}

export interface TroubleSummary extends MatchReference {
  readonly by: 'bot' | 'opponent';
  /** A fault's kind, `bad-orders` or `slow`. */
  readonly kind: string;
  readonly matches: number;
  readonly times: number;
  /** From the first such match, which the reference names. */
  readonly example: Conduct;
}

export interface OpponentSummary {
  readonly name: string;
  readonly matches: number;
  /** Null until a match has finished. */
  readonly mean: number | null;
  readonly ci95: Interval;
  /** The independent observations that the interval rests on. */
  readonly sampleSize: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Matches in which the bot had a fault. */
  readonly faults: number;
  readonly opponentFaults: number;
  readonly quantiles: Readonly<Record<string, number>>;
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly matches: number }[];
  readonly worst: readonly MatchReference[];
  readonly troubles: readonly TroubleSummary[];
  readonly scores: readonly number[];
}

export interface BenchReport {
  readonly run: string;
  readonly folder: string;
  readonly game: string;
  readonly bot: string;
  readonly seed: number;
  /** Matches per opponent. */
  readonly planned: number;
  readonly interrupted: boolean;
  readonly seconds: number;
  readonly opponents: readonly OpponentSummary[];
}

export function summarise(name: string, tally: Tally, commandFor: (match: number) => string): OpponentSummary {
  const { scores } = tally;
  const sample = tally.sample();
  const sorted = Array.from(Uint8Array.from(scores).sort());
  const countFrom = (low: number, high: number): number =>
    scores.reduce((count, score) => (score >= low && score <= high ? count + 1 : count), 0);
  const reference = ({ seed, seat, score, match }: MatchRecord): MatchReference => ({
    seed,
    seat,
    score,
    command: commandFor(match),
  });
  const average = scores.length === 0 ? null : mean(scores);
  const [low, high] = scoreInterval(sample);
  return {
    name,
    matches: scores.length,
    mean: average,
    // Repeated and unpaired matches count in the mean but not in the sample, so the two can part a little.
    ci95: [Math.min(low, average ?? low), Math.max(high, average ?? high)],
    sampleSize: sample.length,
    wins: countFrom(DRAW + 1, 100),
    draws: countFrom(DRAW, DRAW),
    losses: countFrom(0, DRAW - 1),
    faults: tally.faults.ours,
    opponentFaults: tally.faults.theirs,
    quantiles: Object.fromEntries(
      sorted.length === 0 ? [] : QUANTILES.map((percent) => [percent, quantileSorted(sorted, percent / 100)]),
    ),
    histogram: BINS.map(([from, to]) => ({ from, to, matches: countFrom(from, to) })),
    worst: tally.worst.map(reference),
    troubles: [...tally.troubles.values()].map(({ ours, kind, matches, times, first }) => ({
      by: ours ? 'bot' : 'opponent',
      kind,
      matches,
      times,
      example: first.conduct,
      ...reference(first.record),
    })),
    scores,
  };
}
