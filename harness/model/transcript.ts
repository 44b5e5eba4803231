// What is kept of one match when it is played for its replay.

import type { MatchRecord } from '../../analysis/record.ts';
import type { Board } from '../../sdk/board.ts';
import type { BadOrders } from '../../sdk/view/order-book.ts';

export interface LogEntry {
  readonly time: number;
  readonly text: string;
  /** For a note, the index of its planet. */
  readonly planet?: number;
}

/** What passed between the judge and a program. */
export interface ProgramIo {
  readonly stdin: string;
  readonly firstLineMs: number | undefined;
  readonly stderrCharacters: number;
  readonly ignored: readonly BadOrders[];
}

export interface SeatTranscript {
  readonly log: readonly LogEntry[];
  readonly io: ProgramIo | undefined;
}

export interface Launch {
  readonly tick: number;
  readonly seat: number;
  /** The planets' names. */
  readonly from: number;
  readonly to: number;
  readonly ships: number;
}

export const launchesOn = ({ fleets }: Board): Launch[] =>
  fleets.map(({ launchTick, player, from, to, launched }) => ({
    tick: launchTick,
    seat: player - 1,
    from: from.name,
    to: to.name,
    ships: launched,
  }));

/** A match as far as it has been played. */
export interface MatchSoFar {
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
