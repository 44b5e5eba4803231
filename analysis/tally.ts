import { type Conduct, faultOf, type MatchRecord, type Side, scoreOf, teamConduct } from './record.ts';
import { outcomeOf } from './stats/elo.ts';
import { Sample } from './stats/sample.ts';
import { meanOf, Trials } from './stats/trials.ts';

const WORST_KEPT = 5;

export interface Example {
  readonly record: MatchRecord;
  readonly conduct: Conduct;
}

/** How often one thing went wrong for one team, and the first time that it did. */
export interface Trouble {
  readonly side: Side;
  readonly kind: string;
  matches: number;
  times: number;
  readonly first: Example;
}

/** One pairing's records, boiled down as they arrive, so that a long run needs little memory. */
export class Tally {
  readonly scores: number[] = [];
  /** Lowest score first, and among those the quickest defeat. */
  readonly worst: MatchRecord[] = [];
  readonly troubles = new Map<string, Trouble>();
  /** Matches in which our team, or theirs, had a fault. */
  readonly faults = { ours: 0, theirs: 0 };
  readonly slowestReplyMs = { ours: 0, theirs: 0 };
  /** A score for each trial, and likewise its wins, draws and losses as 100, 50 and 0. */
  readonly sample = new Sample();
  readonly outcomes = new Sample();
  private readonly trials: Trials;

  constructor(suppliedMaps: number, bothSeats?: boolean) {
    this.trials = new Trials(1, suppliedMaps, bothSeats);
  }

  /** Records must come in match order. */
  add(record: MatchRecord): void {
    this.scores.push(record.score);
    this.rank(record);
    if (record.conduct) this.noteTroubles(record);
    if (record.slowestRepliesMs) this.noteReplies(record.slowestRepliesMs, record.seat);
    const trial = this.trials.add(record);
    if (trial === undefined) return;
    this.sample.add(meanOf(trial, scoreOf), trial.repeats);
    this.outcomes.add(meanOf(trial, outcomeOf), trial.repeats);
  }

  private rank(record: MatchRecord): void {
    const { worst } = this;
    if (worst.length === WORST_KEPT && worseFirst(record, worst[WORST_KEPT - 1]) >= 0) return;
    worst.push(record);
    worst.sort(worseFirst).splice(WORST_KEPT);
  }

  private noteReplies(msBySeat: readonly number[], ourSeat: number): void {
    for (const [seat, ms] of msBySeat.entries()) {
      const side = seat % 2 === ourSeat ? 'ours' : 'theirs';
      this.slowestReplyMs[side] = Math.max(this.slowestReplyMs[side], ms);
    }
  }

  private noteTroubles(record: MatchRecord): void {
    for (const side of ['ours', 'theirs'] as const) {
      if (faultOf(record, side)) this.faults[side]++;
      const counted = new Set<Trouble>();
      for (const conduct of teamConduct(record, side))
        for (const [kind, times] of troublesIn(conduct)) {
          const key = `${side} ${kind}`;
          const trouble = this.troubles.get(key) ?? { side, kind, matches: 0, times: 0, first: { record, conduct } };
          this.troubles.set(key, trouble);
          trouble.times += times;
          counted.add(trouble);
        }
      for (const trouble of counted) trouble.matches++;
    }
  }
}

export const worseFirst = (a: MatchRecord, b: MatchRecord): number => a.score - b.score || a.ticks - b.ticks;

export function troublesIn({ fault, badOrders, slowCalls }: Conduct): [kind: string, times: number][] {
  const troubles: [string, number][] = [];
  if (fault) troubles.push([fault.kind, 1]);
  if (badOrders) troubles.push(['bad-orders', badOrders.count]);
  if (slowCalls) troubles.push(['slow', slowCalls]);
  return troubles;
}
