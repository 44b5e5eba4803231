// Which matches are worth putting in a report.

import { DRAW, type MatchRecord } from '../record.ts';
import type { TournamentFindings } from '../reports/tournament.ts';
import { worseFirst } from '../tally.ts';

const SHOWN = 3;

type Order = (a: MatchRecord, b: MatchRecord) => number;

export interface Gallery {
  readonly title: string;
  readonly records: readonly MatchRecord[];
}

export interface Highlights {
  add(record: MatchRecord): void;
  galleries(): Gallery[];
}

/** The first few records in some order, and at most `perPairing` of each pairing. */
class Shortlist {
  private readonly byPairing: MatchRecord[][] = [];
  private readonly order: Order;
  private readonly perPairing: number;

  constructor(order: Order, perPairing: number) {
    this.order = order;
    this.perPairing = perPairing;
  }

  add(record: MatchRecord): void {
    const known = this.byPairing[record.pairing] ?? [];
    this.byPairing[record.pairing] = [...known, record].sort(this.order).slice(0, this.perPairing);
  }

  /** Those with equal scores are spread over the pairings. */
  records(): MatchRecord[] {
    const rank = (record: MatchRecord): number => this.byPairing[record.pairing].indexOf(record);
    const spread: Order = (a, b) => (a.score === b.score && rank(a) - rank(b)) || this.order(a, b);
    return this.byPairing.flat().sort(spread).slice(0, SHOWN);
  }
}

/** One bot's worst and best matches. A perfect score is never among the worst, nor a 0 among the best. */
export function botHighlights(): Highlights {
  const lowest = new Shortlist(worseFirst, SHOWN);
  const highest = new Shortlist((a, b) => b.score - a.score || a.ticks - b.ticks, SHOWN);
  return {
    add(record) {
      lowest.add(record);
      highest.add(record);
    },
    galleries() {
      const worst = lowest.records().filter(({ score }) => score < 100);
      const best = highest.records().filter((record) => record.score > 0 && !worst.includes(record));
      return [
        { title: 'Worst matches', records: worst },
        { title: 'Best matches', records: best },
      ];
    },
  };
}

/** Every bot's worst match is another's best, so a tournament shows those that are close, and those that surprise. */
export function tournamentHighlights({ ratings, pairings }: TournamentFindings): Highlights {
  const ratingOf = new Map(ratings.map(({ name, rating }) => [name, rating]));
  const rated = pairings.map(({ bot, name }) => [bot, name].map((each) => ratingOf.get(each) ?? 0));
  const margin = ({ score }: MatchRecord): number => Math.abs(score - DRAW);
  const weakerRating = ({ pairing }: MatchRecord): number => Math.min(...rated[pairing]);
  /** How far the winner is rated below the loser. */
  const surprise = ({ pairing, score }: MatchRecord): number =>
    Math.sign(score - DRAW) * (rated[pairing][1] - rated[pairing][0]);
  const perPairing = pairings.length < SHOWN ? SHOWN : 1;
  const closest = new Shortlist(
    (a, b) => margin(a) - margin(b) || weakerRating(b) - weakerRating(a) || b.ticks - a.ticks,
    perPairing,
  );
  const upsets = new Shortlist((a, b) => surprise(b) - surprise(a) || margin(b) - margin(a), perPairing);
  return {
    add(record) {
      (surprise(record) > 0 ? upsets : closest).add(record);
    },
    galleries: () => [
      { title: 'Close matches', records: closest.records() },
      { title: 'Upsets: wins by the lower-rated side', records: upsets.records() },
    ],
  };
}
