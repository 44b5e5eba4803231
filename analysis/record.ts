import type { Fault } from '../sdk/games/game.ts';
import type { BadOrders } from '../sdk/view/order-book.ts';

/** What went wrong with the bot in one seat. */
export interface Conduct {
  readonly seat: number;
  readonly fault?: Fault & {
    /** Game time. */
    readonly time: number;
    /** The tail of what the bot had printed. */
    readonly log: string;
  };
  readonly badOrders?: BadOrders;
  /** Calls whose thinking time was charged, so that the seed alone no longer decides the match. */
  readonly slowCalls?: number;
}

/** One line of a stored run. */
export interface MatchRecord {
  readonly pairing: number;
  /** Its place among that pairing's matches, from 0. */
  readonly match: number;
  readonly seed: number;
  /** The first seat of the pairing's own team. Seats alternate between the teams. */
  readonly seat: number;
  /** That team's, from 0 to 100. */
  readonly score: number;
  readonly ticks: number;
  /** On supplied maps only: equal for matches that went the same way. */
  readonly fingerprint?: string;
  /** That team's share of ships and coming growth, from 0 to 100, at each of the moments that `lookTick` gives. */
  readonly standings?: readonly number[];
  /** What the pairing's own bot recorded. */
  readonly figures?: Readonly<Record<string, number>>;
  readonly conduct?: readonly Conduct[];
  /** By seat, for Java bots that played a game of turns in a new JVM, and 0 for others. It differs from run to run. */
  readonly slowestRepliesMs?: readonly number[];
  /** Set if the seed does not decide the match, so that the run has kept it. */
  readonly kept?: true;
}

export const DRAW = 50;

export const scoreOf = ({ score }: MatchRecord): number => score;

/** Whose: the pairing's own team, or its opponent's. */
export type Side = 'ours' | 'theirs';

export const teamConduct = ({ conduct = [], seat }: MatchRecord, side: Side): Conduct[] =>
  conduct.filter((one) => (one.seat % 2 === seat) === (side === 'ours'));

/** The first fault of any bot in a team. */
export const faultOf = (record: MatchRecord, side: Side): Conduct['fault'] =>
  record.conduct && teamConduct(record, side).find((one) => one.fault)?.fault;
