// What a test or a search sees of a match. Times are game times: seconds in a real-time game, turns otherwise.

import type { Holding, Owner, World } from '../api.ts';
import type { Bot } from '../bot.ts';
import type { Values } from '../parameters.ts';

/** A plain function that gives orders. It looks every 20 ms, or in each turn. */
export type Policy = (world: World) => void;

/** A bot with settings of your own. */
export interface PlayerSettings {
  readonly bot: Bot | Policy;
  /** The game time between its looks, in place of its own pace. */
  readonly thinkEvery?: number;
  /** Values in place of its tuned or declared ones. */
  readonly params?: Partial<Values>;
}

/** Who gives a seat's orders. With nobody, the seat sends nothing. */
export type Player = Bot | Policy | PlayerSettings | undefined | null;

/** Players by side. "Me" is the bot that called `simulate`, or else seat 0. */
export interface Sides {
  readonly me?: Player;
  /** By default, the same as `me`. */
  readonly ally?: Player;
  readonly enemy?: Player;
}

export interface PlayOptions {
  /** The time on the match's clock at which to stop. By default, the end of the game. */
  readonly until?: number;
  /** The game time between looks, for every player that has no `thinkEvery` of its own. Fewer looks cost less. */
  readonly thinkEvery?: number;
}

export interface SimulateOptions {
  /** Decides the luck: when crafts land, and the players' `Math.random`. By default, it is drawn from `Math.random`. */
  readonly seed?: number;
}

export interface RolloutOptions extends PlayOptions, SimulateOptions {}

export interface Rollout {
  /** When it stopped: at `until`, or earlier if the game ended. */
  readonly time: number;
  readonly score: number;
  readonly lead: number;
  /** By planet id. */
  readonly planets: readonly Holding[];
}

/** A match that you can step, copy and play on. It stands still until you call `advance` or `play`. */
export interface Match {
  readonly time: number;
  readonly isOver: boolean;
  /** From 0 to 100, by seat. Until the game is over, as if it ended now. */
  readonly scores: number[];
  /** By seat, its whole ships on planets and in flight. */
  readonly ships: number[];
  /** What a seat sees: the same object all match long. The orders given through it leave when time next passes. */
  world(seat: number): World;
  /** Lets that much game time pass, or less if the game ends. No bot thinks meanwhile. */
  advance(duration: number): this;
  /** Lets players give the orders, until that time or the end. A list is by seat, or in a team game by seat or side. */
  play(players: readonly Player[] | Sides, until?: number | PlayOptions): this;
  /** An independent copy, with the same future for the same orders. It has its own worlds and planets. */
  clone(): Match;
  /** The judge's record of the match so far. Save it in a file, and open that with `sw-bench view`. */
  replay(): string;
}

/** An owner as seat 0 sees it. In a team game `'ally'` is seat 2, `'enemy'` is seat 1 and `'enemy2'` is seat 3. */
export type PositionOwner = Owner | 'enemy2';

export interface PositionPlanet {
  readonly x: number;
  readonly y: number;
  /** By default, 0. */
  readonly z?: number;
  /** Ships per second or per turn. Give this or `size`. */
  readonly growth?: number;
  readonly size?: number;
  readonly ships: number;
  /** By default, `'neutral'`. */
  readonly owner?: PositionOwner;
}

export interface PositionFleet {
  /** Indexes into `planets`. */
  readonly from: number;
  readonly to: number;
  readonly ships: number;
  /** By default, the owner of `from`. */
  readonly owner?: Exclude<PositionOwner, 'neutral'>;
  /** When it left, or when it is expected to land. With neither, it has just left. */
  readonly launchedAt?: number;
  readonly arrivesAt?: number;
}

/** A moment of a game, written by hand. */
export interface Position {
  /** By default, 0. */
  readonly time?: number;
  readonly planets: readonly PositionPlanet[];
  /** Those in flight. Their ships are not taken from any planet. */
  readonly fleets?: readonly PositionFleet[];
}

export interface MatchOptions {
  /** As for `--game`. By default, `spacewar`. */
  readonly game?: string;
  /** Decides the luck, and the map unless you give one. By default, 1. */
  readonly seed?: number;
  /** The text of a map file. */
  readonly map?: string;
  readonly position?: Position;
}
