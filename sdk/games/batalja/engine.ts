import { type Board, type FleetState, isFlying } from '../../board.ts';
import { NEUTRAL, type Site } from '../../rules.ts';
import { Calendar, NO_FLEET } from './calendar.ts';
import type { Edition } from './editions.ts';
import type { Attack } from './reply.ts';
import { shipsSent, turnsBetween } from './rules.ts';
import type { Stats } from './stats.ts';

/** Launches, growth and landings. Growth has a closed form, so a turn costs only the fleets that leave or land in it. */
export class Engine {
  readonly board: Board;
  /** Kept only for a log. */
  stats: Stats | undefined = undefined;
  private readonly edition: Edition;
  /** Borrowed only while the match is being played. The board says all that it holds. */
  private calendar: Calendar | undefined = undefined;
  /** The length of every flight, by origin and then destination. */
  private readonly turns: Uint8Array;

  constructor(edition: Edition, board: Board, turns = flightTable(board.planets, edition)) {
    this.edition = edition;
    this.board = board;
    this.turns = turns;
  }

  launch(player: number, { from, to, ships: count }: Attack): void {
    const { board } = this;
    const ships = shipsSent(board.wholeShips(from), this.edition.countedSends ? count : 0);
    const calendar = this.calendar ?? this.open();
    const fleet = board.launch(from, to, ships, player);
    this.schedule(calendar, fleet, board.fleets.length - 1);
    this.stats?.launch(fleet);
  }

  /** The planets grow, and then the fleets that are due land, oldest first. */
  step(): void {
    const { board, stats } = this;
    const calendar = this.calendar ?? this.open();
    stats?.growth(board);
    board.tick++;
    for (let index = calendar.take(board.tick); index !== NO_FLEET; index = calendar.after(index)) {
      const fleet = board.fleets[index];
      if (!isFlying(fleet)) continue;
      if (stats === undefined) board.land(fleet, fleet.ships);
      else stats.land(board, fleet);
    }
  }

  /** A faulty player's planets turn neutral with their ships, and its fleets vanish. */
  remove(player: number): void {
    const { board } = this;
    for (const planet of board.planets)
      if (planet.owner === player) board.setGarrison(planet, NEUTRAL, board.wholeShips(planet));
    for (const fleet of board.fleetsInFlight()) if (fleet.player === player) board.removeFleet(fleet);
  }

  /** The same as a score above 0, mostly without adding it up. */
  hasShips(player: number): boolean {
    return this.board.shipsInFlight(player) > 0 || this.board.shipsOf(player) > 0;
  }

  close(): void {
    this.calendar?.giveBack();
    this.calendar = undefined;
  }

  copy(): Engine {
    return new Engine(this.edition, this.board.copy(), this.turns);
  }

  private open(): Calendar {
    const { fleets } = this.board;
    const calendar = Calendar.borrow();
    for (let index = this.board.oldestFlying(); index < fleets.length; index++)
      if (isFlying(fleets[index])) this.schedule(calendar, fleets[index], index);
    this.calendar = calendar;
    return calendar;
  }

  private schedule(calendar: Calendar, { from, to, launchTick }: FleetState, index: number): void {
    calendar.add(launchTick + this.turns[from.id * this.board.planets.length + to.id], index);
  }
}

function flightTable(planets: readonly Site[], { distancePerTurn }: Edition): Uint8Array {
  const count = planets.length;
  const turns = new Uint8Array(count * count);
  for (let a = 0; a < count; a++)
    for (let b = 0; b <= a; b++)
      turns[a * count + b] = turns[b * count + a] = turnsBetween(planets[a], planets[b], distancePerTurn);
  return turns;
}
