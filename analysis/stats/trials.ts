import type { MatchRecord } from '../record.ts';

/** The matches on one map, which are not independent of each other: each pairing's, from one seat or both. */
export interface Trial {
  readonly records: readonly MatchRecord[];
  /** Counts the distinct trials from 0. Those that went exactly the same way share a number. */
  readonly id: number;
  /** How many went that way before this one. */
  readonly repeats: number;
}

/** Groups records, which must come in match order, into trials. */
export class Trials {
  readonly matchesEach: number;
  private readonly supplied: boolean;
  private readonly ids = new Map<string, number>();
  private readonly timesSeen: number[] = [];
  private open: MatchRecord[] = [];
  private count = 0;

  constructor(pairings: number, suppliedMaps: number, bothSeats = false) {
    this.supplied = suppliedMaps > 0;
    this.matchesEach = this.supplied || bothSeats ? 2 * pairings : pairings;
  }

  /** The records of a trial that lacks some. */
  get unfinished(): readonly MatchRecord[] {
    return this.open;
  }

  /** Returns the trial that this record completes. */
  add(record: MatchRecord): Trial | undefined {
    const records = this.open;
    if (records.push(record) < this.matchesEach) return undefined;
    this.open = [];
    if (!this.supplied) return { records, id: this.count++, repeats: 0 };
    const key = records.map(({ fingerprint }) => fingerprint).join('');
    const id = this.ids.get(key) ?? this.ids.size;
    const repeats = this.timesSeen[id] ?? 0;
    this.ids.set(key, id);
    this.timesSeen[id] = repeats + 1;
    return { records, id, repeats };
  }
}

export function meanOf({ records }: Trial, value: (record: MatchRecord) => number): number {
  let sum = 0;
  for (const record of records) sum += value(record);
  return sum / records.length;
}
