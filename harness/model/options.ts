// The options of the studies. They are the command line's, in camel case.

import type { Values } from '../../sdk/parameters.ts';
import type { Clock } from './batch.ts';

export const DEFAULT_RESULTS = 'results';

export interface RunProgress {
  readonly played: number;
  readonly planned: number;
  /** Matches in which a bot had a fault. */
  readonly faults: number;
  /** Whether the run ends as soon as it has its answer. */
  readonly mayStopEarly: boolean;
}

/** Takes a line that the command would print beside its result, such as how long a slow run will take. */
export type Notify = (text: string) => void;

export interface CommonOptions {
  /** The folder in which runs and earlier versions of bots are stored. By default, `results`. */
  readonly results?: string;
  readonly onNotice?: Notify;
}

/** What decides a match, besides its bots. */
export interface MatchOptions extends CommonOptions {
  /** By default, the first game that a named bot declares, else Space War. */
  readonly game?: string;
  /** The same seed gives the same results. By default, a new one. */
  readonly seed?: number;
  /** A map file, or a folder of them, instead of generated maps. */
  readonly map?: string;
  /** For programs in a real-time game. */
  readonly clock?: Clock;
  /** For games in turns: the limit on a reply, in milliseconds. */
  readonly timeLimit?: number;
  /** Values for the first bot's parameters. */
  readonly param?: Values;
  /** For games with teams: your teammate. By default, a copy of your bot. */
  readonly ally?: string;
}

/** How a run is played. None of these changes its scores. */
export interface RunOptions extends CommonOptions {
  /** Worker processes. By default, one per core. */
  readonly jobs?: number;
  /** The URL of a Redis or Valkey server, whose workers play the matches. */
  readonly queue?: string;
  /** Stops the run, which then returns its report so far, with `interrupted` set. Before the run begins, it rejects. */
  readonly signal?: AbortSignal;
  /** Called when the run begins, and whenever matches have finished. */
  readonly onProgress?: (progress: RunProgress) => void;
}

export interface BatchOptions extends MatchOptions, RunOptions {
  /** Matches per opponent. */
  readonly matches?: number;
}

export interface VersusOptions extends BatchOptions {
  /** The opponents. */
  readonly vs?: readonly string[];
}

/** A moment of an earlier match to play on from. */
export interface ForkOptions extends CommonOptions {
  /** A replay file, or a stored run. */
  readonly from?: string;
  /** Which of that run's matches, from 1. By default, the worst. */
  readonly match?: number;
  /** In seconds, or a turn. */
  readonly at?: number;
}

export const isFork = ({ from, at }: ForkOptions): boolean => from !== undefined || at !== undefined;
