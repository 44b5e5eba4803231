import type { MatchRecord } from '../record.ts';
import { worseFirst } from '../tally.ts';

const SHOWN = 3;

const betterFirst = (a: MatchRecord, b: MatchRecord): number => b.score - a.score || a.ticks - b.ticks;

/** The first few records in some order. Those with equal scores are spread over the pairings. */
class Shortlist {
  private readonly byPairing: MatchRecord[][] = [];
  private readonly order: typeof worseFirst;

  constructor(order: typeof worseFirst) {
    this.order = order;
  }

  add(record: MatchRecord): void {
    this.byPairing[record.pairing] = [...(this.byPairing[record.pairing] ?? []), record]
      .sort(this.order)
      .slice(0, SHOWN);
  }

  records(): MatchRecord[] {
    const rank = (record: MatchRecord): number => this.byPairing[record.pairing].indexOf(record);
    const spread = (a: MatchRecord, b: MatchRecord): number =>
      (a.score === b.score && rank(a) - rank(b)) || this.order(a, b);
    return this.byPairing.flat().sort(spread).slice(0, SHOWN);
  }
}

/** The matches worth putting in a report. */
export class Highlights {
  private readonly lowest = new Shortlist(worseFirst);
  private readonly highest = new Shortlist(betterFirst);

  add(record: MatchRecord): void {
    this.lowest.add(record);
    this.highest.add(record);
  }

  /** A perfect score is never among them. */
  worst(): MatchRecord[] {
    return this.lowest.records().filter(({ score }) => score < 100);
  }

  best(): MatchRecord[] {
    const worst = this.worst();
    return this.highest.records().filter((record) => record.score > 0 && !worst.includes(record));
  }
}
