import type { Planet } from '../api.ts';
import type { PlanetState } from '../board.ts';
import type { Move, Outlook } from '../forecast/outlook.ts';
import { quote } from '../text.ts';
import type { OutlookSource } from './forecast.ts';
import type { Perspective } from './perspective.ts';

/** Orders that were wrong as given. They are dealt with here, so the same happens in process and on the judge. */
export interface BadOrders {
  count: number;
  /** The first one, and what became of it. */
  readonly example: string;
}

const NO_MOVES: readonly Move[] = [];

/** Characters, counting one for each line end. A full pipe would block the real engine. */
const MAX_TOLD_PER_TURN = 10_000;

function whyNoPlanet(...given: unknown[]): string {
  return given.some((each) => typeof each === 'number')
    ? 'it takes planets, such as world.planets[4], not numbers'
    : 'there is no such planet';
}

function emptied(moves: Move[]): Move[] {
  // Setting the length would give up the array's memory.
  while (moves.length > 0) moves.pop();
  return moves;
}

/** One seat's orders in the look now under way, and the outlook that counts them. */
export class OrderBook implements OutlookSource {
  badOrders: BadOrders | undefined = undefined;
  private readonly view: Perspective;
  private readonly unordered: Outlook;
  private booked: Outlook;
  private moves: Move[] | undefined = undefined;
  /** One array serves every look, since growing a fresh one would cost more than the orders in it. */
  private readonly spareMoves: Move[] = [];
  // A bot that never asks the forecast should not pay for it, so moves reach the outlook only on demand.
  private movesBooked = 0;
  private toldAtTick = -1;
  private toldLength = 0;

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
    if (from === undefined || to === undefined) return this.ignore(source, target, wanted, whyNoPlanet(source, target));
    const objection = this.objectionTo(from, to, wanted);
    if (objection !== undefined) return this.ignore(source, target, wanted, objection);
    const whole = Math.floor(wanted);
    if (whole !== wanted) this.note(source, target, wanted, 'was rounded down');
    const ships = whole === 0 ? 0 : board.rules.fleetSize(board.shipsLeft(from), whole);
    if (ships === 0) return 0;
    from.ordered += ships;
    this.view.cache.forget(from);
    this.view.cache.forget(to);
    this.moves ??= emptied(this.spareMoves);
    this.moves[this.moves.length] = { from, to, ships, tick: board.tick };
    return ships;
  }

  tell(message: string): void {
    const { board, player } = this.view;
    if (board.mail === undefined) return;
    const text = String(message);
    const length = (this.toldAtTick === board.tick ? this.toldLength : 0) + text.length + 1;
    // On the wire, the rest of a broken line would be read as an order.
    if (/[\r\n]/.test(text)) this.noteCall(`tell(${quote(text)})`, 'was ignored: a message is one line');
    else if (length > MAX_TOLD_PER_TURN)
      this.noteCall(`tell(${quote(text)})`, `was ignored: a turn's messages may have ${MAX_TOLD_PER_TURN} characters`);
    else {
      board.mail.post(player, text);
      this.toldAtTick = board.tick;
      this.toldLength = length;
    }
  }

  /** Counts a later move in the outlook without giving it. */
  reserve(move: Move): void {
    this.booked = this.outlook().with([move]);
    this.view.cache.forget(move.from);
    this.view.cache.forget(move.to);
  }

  outlook(): Outlook {
    if (this.moves !== undefined && this.movesBooked < this.moves.length) this.book(this.moves);
    return this.booked;
  }

  soFar(): readonly Move[] {
    return this.moves ?? NO_MOVES;
  }

  /** Ends the look, and hands over its orders. The list is good until the next look. */
  close(): readonly Move[] {
    const { moves } = this;
    if (this.booked !== this.unordered) this.unbook();
    if (moves === undefined) return NO_MOVES;
    for (let index = 0; index < moves.length; index++) moves[index].from.ordered = 0;
    this.moves = undefined;
    this.movesBooked = 0;
    return moves;
  }

  private objectionTo(from: PlanetState, to: PlanetState, wanted: number): string | undefined {
    if (from.owner !== this.view.player) return 'the source is not yours';
    if (typeof wanted !== 'number' || !(wanted >= 0)) return 'that is no number of ships';
    if (wanted === 0) return undefined;
    if (from === to) return 'source and target are the same';
    if (from.ordered > 0 && this.view.board.rules.oneFleetPerTick)
      return 'the source has already sent a fleet in this turn';
    return undefined;
  }

  private book(moves: readonly Move[]): void {
    this.booked = this.booked.with(moves.slice(this.movesBooked));
    this.movesBooked = moves.length;
  }

  private unbook(): void {
    const { touched } = this.booked;
    for (let index = 0; index < touched.length; index++) this.view.cache.forget(touched[index].planet);
    this.booked = this.unordered;
  }

  private ignore(source: unknown, target: unknown, ships: unknown, reason: string): 0 {
    this.note(source, target, ships, `was ignored: ${reason}`);
    return 0;
  }

  private note(source: unknown, target: unknown, ships: unknown, outcome: string): void {
    if (this.badOrders !== undefined) this.badOrders.count++;
    else this.noteCall(`send(${[source, target, ships].map(String).join(', ')})`, outcome);
  }

  private noteCall(call: string, outcome: string): void {
    if (this.badOrders === undefined) {
      const time = Number(this.view.timeOf(this.view.board.tick).toFixed(2));
      this.badOrders = { count: 0, example: `${call} at time ${time} ${outcome}` };
    }
    this.badOrders.count++;
  }
}
