// What the pool and its workers say to each other.

import type { MatchRecord } from '../../analysis/record.ts';
import type { Fault } from '../../sdk/games/game.ts';
import type { Parameters } from '../../sdk/parameters.ts';
import type { BadOrders } from '../../sdk/view/order-book.ts';
import type { SdkBuild } from '../bots/build.ts';
import type { Batch } from './batch.ts';

/** A bot that brought its worker down. The match is played again with the bot retired just before that. */
export interface Casualty {
  readonly index: number;
  readonly seat: number;
  readonly tick: number;
  readonly fault: Fault;
}

/** What a bot says of itself, which only running it can tell. */
export interface Declaration {
  readonly game?: string;
  readonly parameters?: Parameters;
}

export type Inspection = (Declaration & { readonly fault?: undefined }) | { readonly fault: Fault };

export interface LogEntry {
  readonly time: number;
  readonly text: string;
  /** For a note, the index of its planet. */
  readonly planet?: number;
}

/** What passed between the judge and a program. */
export interface Wiretap {
  readonly stdin: string;
  readonly firstLineMs: number | undefined;
  readonly stderrCharacters: number;
  readonly ignored: readonly BadOrders[];
}

export interface SeatTranscript {
  readonly log: readonly LogEntry[];
  readonly wiretap: Wiretap | undefined;
}

export interface Launch {
  readonly tick: number;
  readonly seat: number;
  /** The planets' names. */
  readonly from: number;
  readonly to: number;
  readonly ships: number;
}

/** A match as far as it has been played. */
export interface Progress {
  readonly replay: string;
  /** By seat. */
  readonly logs: readonly (readonly LogEntry[])[];
}

/** One match in full. */
export interface Transcript {
  readonly record: MatchRecord;
  /** As the game's own judge would write it. */
  readonly replay: string;
  readonly launches: readonly Launch[];
  readonly seats: readonly SeatTranscript[];
}

export interface Chunk {
  readonly first: number;
  readonly count: number;
  /** Nothing else is under way, so the result counts whatever it is. */
  readonly alone: boolean;
}

export type Job =
  | { readonly kind: 'inspect'; readonly build: SdkBuild }
  | ({ readonly kind: 'play' } & Chunk)
  | {
      readonly kind: 'transcribe';
      readonly index: number;
      readonly untilTick: number | undefined;
      readonly live: boolean;
    };

export interface Answers {
  inspect: Inspection;
  /** Records as JSON Lines, ready to store. Fewer than asked for were `played` if the next one is in doubt. */
  play: { readonly lines: string; readonly played: number; readonly cores?: number; readonly tookMs: number };
  transcribe: Transcript;
}

export interface Request {
  readonly id: number;
  readonly job: Job;
  /** Sent only when it differs from the one before. */
  readonly batch: Batch | undefined;
  readonly casualties: readonly Casualty[];
}

export interface Reply {
  readonly id: number;
  readonly answer: Answers[Job['kind']];
}

/** Any number of these may come before the reply to a live job. */
export interface Bulletin {
  readonly id: number;
  readonly progress: Progress;
}

/** A dying worker's watchdog cannot use the message channel, so it writes its casualty to this descriptor. */
export const LAST_WORDS_FD = 4;
