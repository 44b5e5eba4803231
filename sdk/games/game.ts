import type { Board, GameMap, PlanetState } from '../board.ts';
import type { Move } from '../forecast/outlook.ts';
import type { RandomSource } from '../random.ts';
import type { Rules } from '../rules.ts';
import type { Field } from '../text.ts';
import type { BadOrders } from '../view/order-book.ts';
import type { Contest } from './contest.ts';

export type Pace = { kind: 'turns'; replyWithinMs: number; startWithinMs: number } | { kind: 'clock'; frameMs: number };

/** A bot's failure is a result of its match. A bug of ours is an exception. */
export interface Fault {
  readonly kind: 'crash' | 'exit' | 'timeout' | 'memory' | 'bad-output' | 'flood';
  readonly message: string;
}

/** The judge has put a player out of the game. */
export interface Forfeit {
  readonly tick: number;
  readonly seat: number;
  /** What its own record says of that. */
  readonly lines: readonly string[];
}

export type Write = (text: string) => void;

export interface ProgramSeating {
  readonly name: string;
  readonly waitedFor: boolean;
  /** Whether its polls are answered only as often as a usual bot looks. By default, if it is waited for. */
  readonly paced?: boolean;
}

/** What `nextSeat` returns when the game is over, or has reached the tick asked for. */
export const NOBODY = -1;

/**
 * One match under the judge's rules. It never calls a bot: whoever drives it asks which seat is due, and answers for
 * that seat with `order` (an SDK bot), `hear` (a program) or `retire`.
 */
export interface Referee {
  readonly board: Board;
  /** Seats an SDK bot, or another in its place. It is due as soon as its seat's earlier orders are out. Some judges tell the other players its `name`. */
  seatBot(seat: number, thinkEveryMs: number, name?: string, wakeAtShips?: number): void;
  /**
   * Seats a program, which is written what the judge would write. A real-time game waits for it only on the virtual
   * clock; otherwise it is never due, and its lines are heard as they come.
   */
  seatProgram(seat: number, write: Write, seating: ProgramSeating): void;
  /**
   * Writes the judge's own record of the match as it is played. Call it before the first `nextSeat`. From the middle of a
   * game it continues an earlier record, unless it `standsAlone`.
   */
  record(write: Write, names: readonly string[], standsAlone?: boolean): void;
  /** Plays on until a seat is due, but not past `untilTick`. */
  nextSeat(untilTick: number): number;
  /** An SDK bot's answer. `lateMs` is its thinking time if that was more than its pace allows, otherwise 0. */
  order(seat: number, moves: readonly Move[], lateMs: number): void;
  /**
   * Takes one line from a program, and says whether its answer is complete; or, if it is not waited for, whether that
   * is enough for this tick. `lateMs` is as for `order`, counted from the start of the answer.
   */
  hear(seat: number, line: string, lateMs?: number): boolean;
  /** The seat's bot is gone for the rest of the match. */
  retire(seat: number, fault: Fault): void;
  /** With the board's fleets, these are all that the players have done to the match. */
  readonly forfeits: readonly Forfeit[];
  /** For rebuilding a match without its bots: these do now what was done at this tick. */
  repeatLaunch(player: number, from: PlanetState, to: PlanetState, ships: number): void;
  repeatForfeit(forfeit: Forfeit): void;
  /** A breach of the rules that the referee itself found in a program's lines, and has retired it for. */
  breachBy(seat: number): Fault | undefined;
  /** A program's lines that the judge passes over in silence: one entry for each reason, in a student's terms. */
  ignoredLines(seat: number): readonly BadOrders[];
  isOver(): boolean;
  /** From 0 to 100, by seat. Until the game is over, as if it ended now. */
  scores(): number[];
  /** Hands back its working memory for other matches. It borrows some again if it plays on. */
  close(): void;
  /** The same match with the same luck, on a board of its own. Programs and the record stay with the original. */
  copy(): Referee;
}

/** Whoever answers the referee for one seat. */
export interface SeatAnswerer {
  /** Called when the seat is due. Returns false if the answer has to be waited for. */
  look(): boolean;
}

/** The match loop. Returns the seat whose answer has to be waited for, or NOBODY at that tick or the end of the game. */
export function playUntil(referee: Referee, seats: readonly SeatAnswerer[], untilTick: number): number {
  for (;;) {
    const seat = referee.nextSeat(untilTick);
    if (seat === NOBODY || !seats[seat].look()) return seat;
  }
}

/** A packed bot's end of the pipes. */
export interface Connection {
  write: Write;
  /** The wall clock, in milliseconds since the process started. */
  nowMs(): number;
}

/** Plays an SDK bot against the real judge. */
export interface Client {
  hear(line: string): void;
}

/**
 * Called with the board and the bot's seat once the judge has told them, and with the game if that turns out to be
 * another edition. Its result is called for each thought.
 */
export type SeatTaker = (board: Board, seat: number, game?: Game) => () => readonly Move[];

export interface MapLimits extends Readonly<Record<'x' | 'y' | 'z' | 'growth' | 'ships', Field>> {
  readonly maxPlanets: number;
  readonly growthPerSize: number;
}

/** A game is a value. The harness reads these facts, never the id. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly seats: number;
  readonly pace: Pace;
  /** What bots' times are counted in, as a report prints it. */
  readonly timeUnit: 's' | 'turns';
  readonly rules: Rules;
  readonly contest: Contest;
  /** What a map or a hand-made position may hold. */
  readonly mapLimits: MapLimits;
  generateMap(random: RandomSource): GameMap;
  /** Reads the text that the first player receives at the start. Throws a FormatError. */
  parseMap(text: string): GameMap;
  formatMap(map: GameMap): string;
  /** Referees a board from where it stands, which may be the middle of a game. */
  referee(board: Board, seed: number): Referee;
  client(connection: Connection, takeSeat: SeatTaker, thinkEveryMs: number, wakeAtShips: number): Client;
}
