import type { Board } from '../../board.ts';
import { playerAt } from '../../rules.ts';
import type { Fault, Write } from '../game.ts';
import { IgnoredLines } from '../ignored-lines.ts';
import type { Attack } from './reply.ts';

export const NONE: readonly never[] = [];

/** What the engine has of one player. */
export class SeatState {
  readonly player: number;
  name: string;
  /** A program's input. */
  write: Write | undefined = undefined;
  /** The lines so far of the reply that is being read. */
  lines: string[] = [];
  /** This turn's orders. They wait for the other seats', since all must see the same state. */
  attacks: readonly Attack[] = NONE;
  /** M lines: this turn's to its teammate, and last turn's from it. */
  outbox: readonly string[] = NONE;
  inbox: readonly string[] = NONE;
  /** What the engine will find in place of its next reply. */
  absence: 'timeout' | 'exit' | undefined = undefined;
  /** Whether it has been faulted, and so is never asked again. */
  isOut = false;
  breach: Fault | undefined = undefined;
  readonly ignored = new IgnoredLines();
  /** Whether its score was above 0 at the start of the turn. */
  hadShips = true;
  /** The turn of its latest out_of_ships. */
  lostInTurn: number | undefined = undefined;
  survives = false;

  constructor(seat: number, name: string) {
    this.player = playerAt(seat);
    this.name = name;
  }

  /** Copies all that decides the match from the same seat on another board. */
  takeOver(original: SeatState, board: Board): void {
    this.attacks = original.attacks.map((attack) => board.translate(attack));
    this.outbox = original.outbox;
    this.absence = original.absence;
    this.isOut = original.isOut;
    this.hadShips = original.hadShips;
  }
}
