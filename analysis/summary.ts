import { mean, quantileSorted, sum } from 'simple-statistics';
import { type Interval, including, scoreInterval } from './interval.ts';
import { type Conduct, DRAW, type MatchRecord } from './record.ts';
import { type MatchReference, type RunPlan, referenceTo } from './reports/study.ts';
import { type EloDifference, eloDifference } from './stats/elo.ts';
import { Tally } from './tally.ts';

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
  /** The bot whose scores these are. */
  readonly bot: string;
  readonly name: string;
  /** The opponent's version. */
  readonly hash: string;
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
  readonly elo: EloDifference;
  readonly quantiles: Readonly<Record<string, number>>;
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly matches: number }[];
  readonly worst: readonly MatchReference[];
  readonly troubles: readonly TroubleSummary[];
  /** For Java bots in a game of turns, from the matches that had a new JVM. 0 for a bot that was not timed. */
  readonly slowestReply?: { readonly ms: number; readonly opponentMs: number; readonly limitMs: number };
  readonly scores: readonly number[];
}

/** Whether so many matches went just as others did that the interval rests on fewer than it seems to. */
export const hasRepeats = ({ sampleSize, matches }: OpponentSummary): boolean => sampleSize < Math.floor(matches / 2);

/** A tally for each pairing of a run. */
export class Scoreboard {
  private readonly plan: RunPlan;
  private readonly tallies: readonly Tally[];

  constructor(plan: RunPlan) {
    this.plan = plan;
    this.tallies = plan.pairings.map(() => new Tally(plan.suppliedMaps, plan.bothSeats));
  }

  add(record: MatchRecord): void {
    this.tallies[record.pairing].add(record);
  }

  summaries(): OpponentSummary[] {
    return this.tallies.map((tally, pairing) => summarise(this.plan, pairing, tally));
  }
}

function summarise(plan: RunPlan, pairing: number, tally: Tally): OpponentSummary {
  const { scores, sample } = tally;
  const { ours, theirs } = plan.pairings[pairing];
  // A typed array sorts a million scores in a moment, and in a megabyte.
  const sorted = new Uint8Array(scores).sort() as ArrayLike<number> as number[];
  const counts: number[] = new Array(101).fill(0);
  for (const score of scores) counts[score]++;
  const countFrom = (low: number, high: number): number => sum(counts.slice(low, high + 1));
  const average = scores.length === 0 ? null : mean(scores);
  return {
    bot: plan.bots[ours[0]].name,
    name: plan.bots[theirs[0]].name,
    hash: plan.bots[theirs[0]].hash,
    matches: scores.length,
    mean: average,
    // A match that lacks its twin from the other seat counts in the mean but not in the sample.
    ci95: including(average ?? DRAW, scoreInterval(sample)),
    sampleSize: Math.round(sample.size),
    wins: countFrom(DRAW + 1, 100),
    draws: countFrom(DRAW, DRAW),
    losses: countFrom(0, DRAW - 1),
    faults: tally.faults.ours,
    opponentFaults: tally.faults.theirs,
    elo: eloDifference(tally.outcomes),
    quantiles: Object.fromEntries(
      sorted.length === 0 ? [] : QUANTILES.map((percent) => [percent, quantileSorted(sorted, percent / 100)]),
    ),
    histogram: BINS.map(([from, to]) => ({ from, to, matches: countFrom(from, to) })),
    worst: tally.worst.map((record) => referenceTo(plan, record)),
    troubles: [...tally.troubles.values()].map(({ side, kind, matches, times, first }) => ({
      by: side === 'ours' ? 'bot' : 'opponent',
      kind,
      matches,
      times,
      example: first.conduct,
      ...referenceTo(plan, first.record),
    })),
    slowestReply: slowestReplyIn(plan, tally),
    scores,
  };
}

function slowestReplyIn({ game: { pace }, timeLimitMs }: RunPlan, tally: Tally): OpponentSummary['slowestReply'] {
  const { ours: ms, theirs: opponentMs } = tally.slowestReplyMs;
  if (pace.kind !== 'turns' || ms + opponentMs === 0) return undefined;
  return { ms, opponentMs, limitMs: timeLimitMs ?? pace.replyWithinMs };
}
