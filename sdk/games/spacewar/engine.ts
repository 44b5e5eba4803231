import type { Board, FleetState, PlanetState } from '../../board.ts';
import type { RandomSource } from '../../random.ts';
import { Calendar } from './calendar.ts';
import { movesToLand, norm, rules } from './rules.ts';

export interface Watcher {
  /** A craft has added to this planet. Returns the tick past which the engine must not advance for now. */
  noteGain(planet: PlanetState): number;
}

/**
 * The judge's physics, by events. A craft's landing tick is known at its launch and growth has a closed form, so a
 * match costs its crafts, not its 13,593 frames.
 */
export class Engine {
  readonly board: Board;
  /** The tick at which the game ends, as far as is known. */
  endTick = rules.lastTick;
  watcher: Watcher | undefined = undefined;
  private readonly calendar = Calendar.borrow();
  /** By seat. */
  private readonly offsets: readonly RandomSource[];

  constructor(board: Board, offsets: readonly RandomSource[]) {
    this.board = board;
    this.offsets = offsets;
    board.fleets.forEach((fleet, index) => {
      this.schedule(fleet, index);
    });
    this.checkSurvivors();
  }

  /** Returns how many crafts left, which is 0 for an order that the judge ignores. */
  launch(player: number, from: PlanetState, to: PlanetState, wanted: number): number {
    const { board } = this;
    if (from.owner !== player || from === to || wanted < 1) return 0;
    const ships = rules.fleetSize(board.wholeShips(from), wanted);
    if (ships > 0) this.schedule(board.launch(from, to, ships), board.fleets.length - 1);
    return ships;
  }

  /** Lands all crafts up to that tick, or up to the end of the game or the watcher's tick if that comes first. */
  advanceTo(tick: number): void {
    const reached = this.calendar.nextTick <= tick ? this.landUntil(tick) : tick;
    this.board.tick = Math.min(reached, this.endTick);
  }

  close(): void {
    this.calendar.giveBack();
  }

  private landUntil(wanted: number): number {
    const { board, calendar, watcher } = this;
    let tick = wanted;
    while (calendar.nextTick <= tick && calendar.nextTick <= this.endTick) {
      const { ownersRevision } = board;
      board.tick = calendar.nextTick;
      let fleetLost = false;
      while (calendar.nextTick === board.tick) {
        const fleet = board.fleets[calendar.takeNext()];
        board.land(fleet, 1);
        if (fleet.to.owner !== fleet.player) fleetLost ||= fleet.ships === 0;
        else if (watcher !== undefined) {
          const dueTick = watcher.noteGain(fleet.to);
          if (dueTick < tick) tick = dueTick;
        }
      }
      if (fleetLost || board.ownersRevision !== ownersRevision) this.checkSurvivors();
    }
    return tick;
  }

  private schedule(fleet: FleetState, index: number): void {
    const { calendar } = this;
    const { from, to, launchTick } = fleet;
    const random = this.offsets[fleet.player - 1];
    const x = from.x - to.x - 1;
    const y = from.y - to.y - 1;
    const z = from.z - to.z - 1;
    const radius = to.size;
    // Only a fleet taken over in mid-flight can draw a landing that is already past.
    const soonest = this.board.tick + 1;
    for (let craft = fleet.ships; craft > 0; craft--) {
      const distance = norm(x + 2 * random.next(), y + 2 * random.next(), z + 2 * random.next());
      calendar.add(Math.max(soonest, launchTick + movesToLand(distance, radius)), index);
    }
  }

  private checkSurvivors(): void {
    if (!this.isAlive(1) || !this.isAlive(2)) this.endTick = this.board.tick;
  }

  // QUIRK: a player whose only planet is empty is still alive.
  private isAlive(player: number): boolean {
    return this.board.shipsInFlight(player) > 0 || this.board.planets.some((planet) => planet.owner === player);
  }
}
