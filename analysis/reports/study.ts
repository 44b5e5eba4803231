import type { GameMap } from '../../sdk/board.ts';
import type { Game } from '../../sdk/games/game.ts';
import type { MatchRecord } from '../record.ts';
import { turningTime } from '../weakness/course.ts';

/** What an analysis needs to know of a run, besides its records. */
export interface RunPlan {
  readonly game: Game;
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
  readonly pairings: readonly { readonly ours: readonly number[]; readonly theirs: readonly number[] }[];
  /** 0 for generated maps. */
  readonly suppliedMaps: number;
  /** Whether each seed is played from both seats. */
  readonly bothSeats?: boolean;
  /** Whether the matches begin in the middle of a game. */
  readonly isFork?: boolean;
  /** Instead of the game's own limit on a reply. */
  readonly timeLimitMs?: number;
  mapOf(record: MatchRecord): GameMap;
  /** The command that shows a match. */
  commandFor(record: MatchRecord): string;
}

/** Answers one kind of question from a run's records, which it is given in match order, live or from the store. */
export interface Study<Findings> {
  add(record: MatchRecord): void;
  /** Whether the run can stop here, short of its planned matches. */
  isSettled?(): boolean;
  /** Plain data. */
  findings(): Findings;
}

/** What every report holds, besides its findings. */
export interface RunFacts {
  readonly command: string;
  readonly run: string;
  readonly folder: string;
  readonly game: string;
  readonly seed: number;
  readonly suppliedMaps: number;
  /** Those that its pairings are played on, each once. */
  readonly clocks: readonly string[];
  /** The match, game time and seat that all matches were played on from. */
  readonly fork?: { readonly match: string; readonly time: number; readonly seat: number };
  /** Matches per pairing. */
  readonly planned: number;
  readonly plannedInAll: number;
  readonly played: number;
  readonly interrupted: boolean;
  /** Whether another process is still playing it. */
  readonly running: boolean;
  /** Null if the run was killed before it could note its time. */
  readonly seconds: number | null;
  /** The command that finishes an interrupted run. */
  readonly resume: string | null;
}

export interface MatchReference {
  readonly seed: number;
  readonly seat: number;
  readonly score: number;
  /** For a lost match, the game time at which it turned. */
  readonly turnedAt: number | null;
  /** Plays it again. */
  readonly command: string;
}

export function referenceTo(plan: RunPlan, record: MatchRecord): MatchReference {
  const { seed, seat, score } = record;
  const turnedAt = turningTime(plan.game.rules, plan.mapOf(record), record);
  return { seed, seat, score, turnedAt, command: plan.commandFor(record) };
}
