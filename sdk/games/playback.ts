// A recorded match in terms that every game shares. It is kept out of `Game`, so that packed bots do not carry it.

import { Board, type GameMap } from '../board.ts';
import type { Rules, Site } from '../rules.ts';

export interface Globe extends Site {
  readonly name: number;
  /** As it is drawn. */
  readonly radius: number;
}

/** The planets as the judge recorded them, by index. */
export interface Frame {
  readonly tick: number;
  readonly owners: readonly number[];
  readonly ships: readonly number[];
}

export interface Flight {
  readonly player: number;
  readonly from: number;
  readonly to: number;
  readonly ships: number;
  readonly launchTick: number;
  /** When it is due. */
  readonly landTick: number;
  /** It is under way from this frame up to, but not in, `endFrame`. */
  readonly firstFrame: number;
  endFrame: number;
  /** By frame, the ships still flying once some have landed. */
  thinned?: Record<number, number>;
}

export interface Announcement {
  readonly tick: number;
  readonly seat: number | undefined;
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
  readonly planets: readonly Globe[];
  readonly frames: readonly Frame[];
  /** In launch order. */
  readonly flights: readonly Flight[];
  readonly announcements: readonly Announcement[];
  readonly endTick: number;
  /** Undefined if the record is cut short. */
  readonly result: Result | undefined;
}

/** One judge's record of a match. */
export interface ReplayFormat {
  /** How such a file begins, for a message. */
  readonly description: string;
  recognises(text: string): boolean;
  /** `game` is the edition, where that is known. Throws a FormatError. */
  read(text: string, game?: string): Playback;
  /** The record up to the end of that frame. */
  upTo(text: string, frame: number): string;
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
export function frameAt({ frames }: Playback, tick: number): number {
  return Math.max(
    0,
    frames.findLastIndex((frame) => frame.tick <= tick),
  );
}

export const flyingIn = (flight: Flight, frame: number): number => flight.thinned?.[frame] ?? flight.ships;

export function positionAt({ planets, frames, flights }: Playback, frame: number): Position {
  const { tick, owners, ships } = frames[frame];
  return {
    tick,
    planets: planets.map(({ name, x, y, z, size }, id) => ({
      name,
      x,
      y,
      z,
      size,
      owner: owners[id],
      ships: ships[id],
    })),
    fleets: flights
      .filter(({ firstFrame, endFrame }) => firstFrame <= frame && frame < endFrame)
      .map((flight) => {
        const { player, from, to, ships, launchTick } = flight;
        return { player, from, to, ships, launchTick, flying: flyingIn(flight, frame) };
      }),
  };
}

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
