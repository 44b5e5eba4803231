import { type Board, type FleetState, isFlying } from '../../board.ts';
import { NEUTRAL } from '../../rules.ts';
import { Calendar, NO_FLEET } from './calendar.ts';
import type { Attack } from './reply.ts';
import { shipsSent } from './rules.ts';
import type { Stats } from './stats.ts';

/** Launches, growth and landings. Growth has a closed form, so a turn costs only the fleets that leave or land in it. */
export class Engine {
  readonly board: Board;
  /** Kept only for a log. */
  stats: Stats | undefined;
  private readonly calendar = new Calendar();

  constructor(board: Board, stats?: Stats) {
    this.board = board;
    this.stats = stats;
    board.fleets.forEach((fleet, index) => {
      if (isFlying(fleet)) this.schedule(fleet, index);
    });
  }

  launch(player: number, { from, to, ships: count }: Attack): void {
    const { board } = this;
    const ships = shipsSent(board.wholeShips(from), board.rules.halfOnly ? 0 : count);
    const fleet = board.launch(from, to, ships, player);
    this.schedule(fleet, board.fleets.length - 1);
    this.stats?.launch(fleet);
  }

  /** The planets grow, and then the fleets that are due land, oldest first. */
  step(): void {
    const { board, calendar, stats } = this;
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

  /** The same as a score above 0, without adding it all up. */
  hasShips(player: number): boolean {
    const { board } = this;
    const { planets, fleets } = board;
    for (let id = 0; id < planets.length; id++)
      if (planets[id].owner === player && board.wholeShips(planets[id]) > 0) return true;
    for (let index = fleets.length - 1, oldest = board.oldestFlying(); index >= oldest; index--)
      if (fleets[index].player === player && fleets[index].ships > 0) return true;
    return false;
  }

  private schedule({ from, to, launchTick }: FleetState, index: number): void {
    this.calendar.add(launchTick + this.board.route(from, to).expected, index);
  }
}

/** A player's ships, on planets and in flight. */
export function scoreOf(board: Board, player: number): number {
  let ships = 0;
  for (const planet of board.planets) if (planet.owner === player) ships += board.wholeShips(planet);
  for (const fleet of board.fleetsInFlight()) if (fleet.player === player) ships += fleet.ships;
  return ships;
}
