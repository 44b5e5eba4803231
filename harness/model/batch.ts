import type { LogLine } from '../../analysis/viewer/match-view.ts';
import type { GameMap } from '../../sdk/board.ts';
import type { Game } from '../../sdk/games/game.ts';
import type { Announcement, Position, Start } from '../../sdk/games/playback.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import type { NamedBot } from './build.ts';

/** On the virtual clock, time moves on when every bot waits. The others follow the wall, as it is or sped up. */
export type Clock = 'virtual' | 'real' | `${number}x`;

export interface SuppliedMap {
  readonly file: string;
  readonly planets: GameMap;
  readonly fork?: Fork;
}

/** Makes a map the middle of a match. */
export interface Fork extends Omit<Position, 'planets'> {
  /** The side that the pairings' own team always takes. */
  readonly seat: number;
  /** The judge's record up to here. */
  readonly past: string;
  readonly earlier?: BeforeFork;
}

/** What the kit knows of a match before a fork, beyond the judge's record. */
export interface BeforeFork {
  readonly starts: readonly Start[];
  readonly log: readonly LogLine[];
  readonly announcements: readonly Announcement[];
}

/** Two teams, as indexes into a batch's bots. A team with fewer bots than seats is filled with its first. */
export interface Pairing {
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  /** The seat of `ours` in the first match. By default, 0. */
  readonly firstSeat?: number;
}

/** Bots that were entered under one name: `A+B`, or an upload that holds bot1 and perhaps bot2. */
export interface Team {
  readonly name: string;
  /** As indexes into a batch's bots. */
  readonly bots: readonly number[];
}

/** All that decides a batch's results. It is plain data, so it can be stored, or sent to a worker. */
export interface Batch {
  readonly game: string;
  readonly seed: number;
  readonly bots: readonly NamedBot[];
  readonly teams?: readonly Team[];
  readonly pairings: readonly Pairing[];
  readonly matchesEach: number;
  /** Empty for generated maps. */
  readonly maps: readonly SuppliedMap[];
  /** For matches with programs. By default, each pairing gets the fastest clock that is right for it. */
  readonly clock?: Clock;
  /** Instead of the game's own limit on a reply. */
  readonly timeLimitMs?: number;
  /** Plays each seed from both seats, so that it makes no difference which team is a pairing's own. */
  readonly bothSeats?: boolean;
  /** For a batch whose records are not stored, so that no match need be kept. */
  readonly scoresOnly?: boolean;
}

/** One match, by its place in the batch. */
export interface MatchSetup {
  readonly pairing: number;
  /** Its place among that pairing's matches. */
  readonly match: number;
  readonly seed: number;
  /** The first seat of the pairing's own team: 0 or 1. */
  readonly seat: number;
  readonly map: SuppliedMap | undefined;
}

// A long odd stride: the first match has the batch's own seed, and batches with nearby seeds share no matches.
const SEED_STRIDE = 0x9e3779b9;

export const seedAt = (seed: number, match: number): number => (seed + Math.imul(match, SEED_STRIDE)) >>> 0;

export const matchCount = (batch: Pick<Batch, 'pairings' | 'matchesEach'>): number =>
  batch.pairings.length * batch.matchesEach;

/**
 * Pairings take turns, so any first part of a batch is a fair sample, and all of them meet the same seeds.
 * Seats alternate, and a supplied map is played from both, unless it is a fork.
 */
export function setupAt({ pairings, seed, maps, bothSeats }: Batch, index: number): MatchSetup {
  const match = Math.floor(index / pairings.length);
  const pairing = index % pairings.length;
  const map = maps.length === 0 ? undefined : maps[(match >> 1) % maps.length];
  return {
    pairing,
    match,
    seed: seedAt(seed, bothSeats ? match >> 1 : match),
    seat: map?.fork?.seat ?? (match + (pairings[pairing].firstSeat ?? 0)) % 2,
    map,
  };
}

export function startingPosition(game: Game, { map, seed }: MatchSetup): Position {
  const planets = map?.planets ?? game.generateMap(new Random(seed, MAP_STREAM));
  return { tick: map?.fork?.tick ?? 0, planets, fleets: map?.fork?.fleets ?? [] };
}

/** The index of the bot in each seat. Seats alternate between the teams. */
export function seating({ ours, theirs }: Pairing, ourSeat: number, seats: number): number[] {
  const bots: number[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const team = seat % 2 === ourSeat ? ours : theirs;
    bots.push(team[seat >> 1] ?? team[0]);
  }
  return bots;
}
