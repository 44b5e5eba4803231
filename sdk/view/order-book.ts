import type { Planet } from '../api.ts';
import type { Move, Outlook } from '../forecast/outlook.ts';
import type { OutlookSource } from './forecast.ts';
import type { Perspective } from './perspective.ts';

/** Orders that were wrong as given. They are dealt with here, so the same happens in process and on the judge. */
export interface BadOrders {
  count: number;
  /** The first one, and what became of it. */
  readonly example: string;
}

const NO_MOVES: readonly Move[] = [];

/** One seat's orders in the look now under way, and the outlook that counts them. */
export class OrderBook implements OutlookSource {
  badOrders: BadOrders | undefined = undefined;
  private readonly view: Perspective;
  private readonly unordered: Outlook;
  private booked: Outlook;
  private moves: Move[] | undefined = undefined;
  // A bot that never asks the forecast should not pay for it, so moves reach the outlook only on demand.
  private movesBooked = 0;

  constructor(view: Perspective, outlook: Outlook) {
    this.view = view;
    this.unordered = outlook;
    this.booked = outlook;
  }

  send(source: Planet, target: Planet, wanted: number): number {
    const { view } = this;
    const { board } = view;
    const from = view.find(source);
    const to = view.find(target);
    if (from === undefined || to === undefined) return this.ignore(source, target, wanted, 'there is no such planet');
    if (from.owner !== view.player) return this.ignore(source, target, wanted, 'the source is not yours');
    if (typeof wanted !== 'number' || !(wanted >= 0))
      return this.ignore(source, target, wanted, 'that is no number of ships');
    if (wanted === 0) return 0;
    if (from === to) return this.ignore(source, target, wanted, 'source and target are the same');
    const whole = Math.floor(wanted);
    if (whole !== wanted) this.note(source, target, wanted, 'was rounded down');
    const ships = whole === 0 ? 0 : board.rules.fleetSize(board.wholeShips(from) - from.ordered, whole);
    if (ships === 0) return 0;
    from.ordered += ships;
    const move = { from, to, ships, tick: board.tick };
    if (this.moves === undefined) this.moves = [move];
    else this.moves.push(move);
    return ships;
  }

  /** Counts a later move in the outlook without giving it. */
  reserve(move: Move): void {
    this.booked = this.outlook().with([move]);
  }

  outlook(): Outlook {
    const { moves } = this;
    if (moves !== undefined && this.movesBooked < moves.length) {
      this.booked = this.booked.with(moves.slice(this.movesBooked));
      this.movesBooked = moves.length;
    }
    return this.booked;
  }

  soFar(): readonly Move[] {
    return this.moves ?? NO_MOVES;
  }

  /** Ends the look, and hands over its orders. */
  close(): readonly Move[] {
    const { moves } = this;
    if (this.booked !== this.unordered) this.booked = this.unordered;
    if (moves === undefined) return NO_MOVES;
    for (const move of moves) move.from.ordered = 0;
    this.moves = undefined;
    this.movesBooked = 0;
    return moves;
  }

  private ignore(source: unknown, target: unknown, ships: unknown, reason: string): 0 {
    this.note(source, target, ships, `was ignored: ${reason}`);
    return 0;
  }

  private note(source: unknown, target: unknown, ships: unknown, outcome: string): void {
    if (this.badOrders === undefined) {
      const time = Number(this.view.timeOf(this.view.board.tick).toFixed(2));
      const call = `send(${[source, target, ships].map(String).join(', ')})`;
      this.badOrders = { count: 0, example: `${call} at time ${time} ${outcome}` };
    }
    this.badOrders.count++;
  }
}
