// A recorded match in terms that every game shares. It is kept out of `Game`, so that packed bots do not carry it.

import { Board, type GameMap } from '../board.ts';
import type { Rules, Site } from '../rules.ts';

export interface PlaybackPlanet extends Site {
  readonly name: number;
  /** As it is drawn. */
  readonly radius: number;
}

/** The planets at one tick, by index. */
export interface Frame {
  readonly tick: number;
  readonly owners: readonly number[];
  readonly ships: readonly number[];
  /** How many of the match's fleets had left them by then. */
  readonly launches: number;
}

export type Landing = [tick: number, ships: number];

export interface Flight {
  readonly player: number;
  readonly from: number;
  readonly to: number;
  readonly ships: number;
  readonly launchTick: number;
  /** When it is due. */
  readonly landTick: number;
  /** It is under way from this tick up to, but not at, `endTick`. In a turn game, that is from the turn after its launch. */
  readonly firstTick: number;
  endTick: number;
  /** In time order. Empty in a game that records every tick. */
  landings: Landing[];
}

export interface Announcement {
  readonly tick: number;
  readonly seat?: number;
  readonly text: string;
}

export interface Result {
  /** The first team's, from 0 to 100. */
  readonly score: number;
  /** False if the record holds no score, and this one is worked out from its last frame. */
  readonly exact: boolean;
}

export interface Playback {
  readonly game: string;
  /** By seat. `colour` is what the judge calls the seat. */
  readonly players: readonly { readonly name: string; readonly colour?: string }[];
  /** The side of a flat, square field. Undefined for a game in space. */
  readonly field: number | undefined;
  readonly planets: readonly PlaybackPlanet[];
  /** Those that the judge recorded, and one at the end and at each fork. `Positions` gives the ticks between them. */
  readonly frames: readonly Frame[];
  /** In launch order. */
  readonly flights: readonly Flight[];
  readonly announcements: readonly Announcement[];
  readonly endTick: number;
  /** Before this tick, what happens between frames is an estimate. */
  readonly exactFromTick: number;
  /** Undefined if the record is cut short. */
  readonly result: Result | undefined;
}

/** Where the kit's referee took a match up: at its beginning, or at a fork. The launches decide the rest. */
export interface Start {
  readonly seed: number;
  readonly position: Position;
}

/** What the kit knows of a match that it played, beyond the judge's record. */
export interface KnownFacts {
  readonly game: string;
  /** In time order. */
  readonly starts?: readonly Start[];
}

/** One judge's record of a match. */
export interface ReplayFormat {
  /** How such a file begins, for a message. */
  readonly description: string;
  recognises(text: string): boolean;
  /** Throws a FormatError. */
  read(text: string, known?: KnownFacts): Playback;
  /** The record up to the end of that tick. */
  upTo(text: string, tick: number): string;
  /** One record of a match from `upTo` and the record of its continuation. */
  join(past: string, continuation: string): string;
}

/** All that is needed to play on from the middle of a match. It is plain data. */
export interface Position {
  readonly tick: number;
  readonly planets: GameMap;
  readonly fleets: readonly (Pick<Flight, 'player' | 'from' | 'to' | 'ships' | 'launchTick'> & { flying: number })[];
}

/** The last frame at or before a tick. */
export function frameAt({ frames }: Pick<Playback, 'frames'>, tick: number): number {
  let [low, high] = [0, frames.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (frames[middle].tick <= tick) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const isUnderWay = ({ firstTick, endTick }: Flight, tick: number): boolean =>
  firstTick <= tick && tick < endTick;

/** The ships of a fleet that have not landed by a tick. */
export const flyingAt = ({ ships, landings }: Flight, tick: number): number =>
  landings.reduce((flying, [landedAt, landed]) => (landedAt <= tick ? flying - landed : flying), ships);

export function boardAt(rules: Rules, { tick, planets, fleets }: Position): Board {
  const board = new Board(rules, planets);
  board.tick = tick;
  for (const planet of board.planets) planet.tick = tick;
  for (const { player, from, to, ships, launchTick, flying } of fleets) {
    const fleet = board.addFleet(player, board.planets[from], board.planets[to], ships, launchTick);
    board.shrinkFleet(fleet, ships - flying);
  }
  return board;
}
