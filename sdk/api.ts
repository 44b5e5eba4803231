// What a bot sees and calls. Times are game times: seconds in a real-time game, turns otherwise.

import type { Match, Rollout, RolloutOptions, Sides, SimulateOptions } from './sim/api.ts';

export type Owner = 'me' | 'ally' | 'enemy' | 'neutral';

/** One of the two sides. `'me'` includes allies. */
export type Side = 'me' | 'enemy';

/** A live view: the same object all match long, always showing the planet as it is now. */
export interface Planet {
  /** Its index in `world.planets`. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly size: number;
  /** Ships per unit of time, while it is owned. */
  readonly growth: number;
  readonly owner: Owner;
  /** Whole ships on it, less those that you have just sent. */
  readonly ships: number;
  /** All other planets, nearest first. */
  readonly neighbours: readonly Planet[];
  /**
   * How many would really leave if its owner ordered `ships` now. In Space War, as many as it has. In Batalja, none once
   * it has sent in this turn; otherwise all but one at most, or under `rules.halfOnly` half, whatever is ordered.
   */
  wouldSend(ships: number): number;
  distanceTo(other: Planet): number;
  /** How long an order from here is expected to take until its ships land on `other`. */
  timeTo(other: Planet): number;
}

/** When a fleet lands. In Space War it lands as a stream, about 0.2 s from first to last. */
export interface Eta {
  readonly earliest: number;
  readonly expected: number;
  readonly latest: number;
}

export interface Fleet {
  readonly owner: Owner;
  readonly from: Planet;
  readonly to: Planet;
  /** Those still in flight. */
  readonly ships: number;
  readonly launchedAt: number;
  readonly eta: Eta;
}

/** Ships to send. The sender is whoever owns `from`, so the enemy's moves can be tried out too. */
export interface Order {
  readonly from: Planet;
  readonly to: Planet;
  readonly ships: number;
  /** When to give the order. By default, now. */
  readonly at?: number;
}

export interface Holding {
  readonly owner: Owner;
  readonly ships: number;
}

/** Ships that land at `time`, and the planet just after. */
export interface Landing extends Holding {
  readonly time: number;
  readonly by: Owner;
  readonly landed: number;
  /** Whether the planet changes owner here. */
  readonly changesOwner: boolean;
}

/** Landing `ships` on `planet` at `time` leaves it yours. */
export interface Opening {
  readonly planet: Planet;
  readonly time: number;
  readonly ships: number;
}

/** A planet once both sides have thrown their surplus at it. */
export interface FullAttack extends Holding {
  /** When the last of those ships lands. */
  readonly time: number;
  /** The growth that your side collects on it until then, less the enemy's. */
  readonly growth: number;
}

export interface Plan {
  /** Timed to land together, so some may have to wait. */
  readonly orders: readonly Order[];
  readonly ships: number;
  readonly arriveAt: number;
}

/** The future if nobody sends anything more. */
export interface Forecast {
  /** When ships sent now would land. */
  eta(from: Planet, to: Planet): Eta;
  /** Owner and ships at `time`; by default, once every fleet has landed. */
  at(planet: Planet, time?: number): Holding;
  /** The landings to come, in order. */
  timeline(planet: Planet): Landing[];
  /**
   * The most that its owner can send away at `time` (by default now) without losing it to the fleets in flight. It is
   * always a fleet that the rules allow: under `rules.halfOnly`, half of the garrison or 0.
   */
  surplus(planet: Planet, time?: number): number;
  /**
   * The fewest ships that take `target` and keep it from the fleets in flight; 0 if those already leave it with that
   * side, and Infinity if the game is over first. `arrival` is a time, or the planet to send from now.
   */
  need(target: Planet, arrival: number | Planet, side?: Side): number;
  /**
   * The spare ships that a side's other planets can land on `target` by `time`. It counts their growth until they leave,
   * and the planets that the side will have taken by then.
   */
  reach(target: Planet, time: number, side?: Side): number;
  /** A what-if: the forecast after these orders. It is good for this look only. */
  with(orders: Order | readonly Order[]): Forecast;
  /** Your score, 0 to 100, if the game were to end at `time`; by default, at its time limit. */
  score(time?: number): number;
  /** Your side's ships less the enemy's at `time`; by default, at the time limit. */
  lead(time?: number): number;
  /** How many ships these orders add to `lead(time)`. */
  gain(orders: Order | readonly Order[], time?: number): number;
  /** A side's planets that are going to fall for good, soonest first, with the help that saves each. */
  threats(side?: Side): Opening[];
  /** Neutrals that the other side is buying, soonest first, with what takes each just after it has paid. */
  snipes(side?: Side): Opening[];
  /** The time by which `target` will have grown back its price, if taken at `arrival` (by default, your soonest). */
  payback(target: Planet, arrival?: number | Planet): number;
  /** Who gets `planet` and its growth if every planet sends its whole surplus there now. */
  fullAttack(planet: Planet): FullAttack;
  /**
   * The soonest way to take and keep `target` from the surplus of your planets, and of those that you are taking.
   * Undefined if none is needed or possible. With `notBefore` it lands no sooner than that, as a snipe must.
   */
  plan(target: Planet, notBefore?: number): Plan | undefined;
}

/** What a bot must know to play every contest from one source. */
export interface GameRules {
  /** The game's name, as for `--game`. */
  readonly game: string;
  /** Whether time is counted in turns, with one look in each. Otherwise it is in seconds. */
  readonly turnBased: boolean;
  /** Whether every fleet is half of its planet's ships, rounded down, whatever count is ordered. */
  readonly halfOnly: boolean;
  /** Whether a planet may send only one fleet per turn. A second order is ignored, and reported. */
  readonly oneFleetPerTurn: boolean;
  /** Whether there is a teammate to `tell` things to. */
  readonly hasTeammate: boolean;
  /** The ships that an attacker must have left after the fight to take a planet: 0 where it wins a tie, otherwise 1. */
  readonly capturesWith: number;
  /** The ships that a defender must have left after the fight to keep its planet: 0 where it wins a tie, otherwise 1. */
  readonly holdsWith: number;
  /** The ships that no order can take from a planet: 0 in Space War, 1 in Batalja. */
  readonly staysBehind: number;
  /** The time from an order to its launch: one frame in Space War, 0 in Batalja. `timeTo` and the forecast count it. */
  readonly orderDelay: number;
}

export interface World {
  readonly rules: GameRules;
  /** Your seat, from 0, in the match that `simulate` returns. Seats alternate between the two sides. */
  readonly seat: number;
  readonly time: number;
  /** The game's time limit. */
  readonly endTime: number;
  readonly planets: readonly Planet[];
  readonly mine: readonly Planet[];
  /** A teammate's planets. */
  readonly allies: readonly Planet[];
  readonly enemies: readonly Planet[];
  readonly neutrals: readonly Planet[];
  /** Fleets in flight, oldest first. */
  readonly fleets: readonly Fleet[];
  /** It counts each order as soon as you give it. */
  readonly forecast: Forecast;
  /** What your teammate told you in the previous turn, in order. */
  readonly messages: readonly string[];
  /** Sends your teammate one line of text, for its next turn. With no teammate it does nothing. */
  tell(text: string): void;
  /**
   * Orders ships from one of your planets, and returns how many will leave, which is `from.wouldSend(ships)`: under
   * `rules.halfOnly`, that may be more than you asked for. Sending 0 does nothing.
   */
  send(from: Planet, to: Planet, ships: number): number;
  /** Sends the orders that are due, and keeps the later ones' ships out of the surplus for the rest of this look. */
  follow(orders: Order | readonly Order[]): void;
  /** Keeps a figure of your own for this match, such as a count of failed attacks. The report relates it to the score. */
  record(name: string, value: number): void;
  /** Labels a planet in the viewer until your next note on it; `''` takes the label away. In a batch it does nothing. */
  note(planet: Planet, text: string): void;
  /**
   * A match of your own to experiment on. It starts from here, with your orders so far, and knows only what you can
   * see: crafts in flight get new landing times, and other bots start with no memory.
   */
  simulate(options?: SimulateOptions): Match;
  /** Short for `simulate`, then `play` until that time, then a summary. A side with no player sends nothing. */
  rollout(players: Sides, until?: number | RolloutOptions): Rollout;
}
