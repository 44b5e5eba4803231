import type { Board, FleetState, PlanetState } from '../../board.ts';
import type { RandomSource } from '../../random.ts';
import { NEVER } from '../../rules.ts';
import { Calendar } from './calendar.ts';
import { movesToLand, norm, rules } from './rules.ts';

/** Where a seat's crafts start, relative to their planet. */
export interface Offsets extends RandomSource {
  copy(): Offsets;
}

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
  /** By seat. */
  private readonly offsets: readonly Offsets[];
  /** Borrowed only while the match is being played, since it is too large for a search to keep one for each position. */
  private calendar: Calendar | undefined = undefined;
  /** Otherwise: each flying craft's landing tick, fleet by fleet. The list never changes, so copies share it. */
  private landings: readonly number[];

  /** Without `landings`, those of the fleets already in flight are drawn afresh. */
  constructor(board: Board, offsets: readonly Offsets[], landings?: readonly number[]) {
    this.board = board;
    this.offsets = offsets;
    this.landings = landings ?? [];
    if (landings === undefined)
      for (let index = 0; index < board.fleets.length; index++)
        this.schedule(this.calendar ?? this.open(), board.fleets[index], index);
    this.checkSurvivors();
  }

  /** Returns how many crafts left, which is 0 for an order that the judge ignores. */
  launch(player: number, from: PlanetState, to: PlanetState, wanted: number): number {
    const { board } = this;
    if (from.owner !== player || from === to || wanted < 1) return 0;
    const ships = rules.fleetSize(board.wholeShips(from), wanted);
    if (ships > 0) this.schedule(this.calendar ?? this.open(), board.launch(from, to, ships), board.fleets.length - 1);
    return ships;
  }

  /** Lands all crafts up to that tick, or up to the end of the game or the watcher's tick if that comes first. */
  advanceTo(tick: number): void {
    const calendar = this.calendar ?? this.open();
    const reached = calendar.nextTick <= tick ? this.landUntil(calendar, tick) : tick;
    this.board.tick = Math.min(reached, this.endTick);
  }

  close(): void {
    const { board, calendar } = this;
    if (calendar === undefined) return;
    // Once the game is over nothing more will land.
    this.landings = board.tick < this.endTick ? this.takeLandings(calendar) : [];
    this.calendar = undefined;
    calendar.giveBack();
  }

  copy(): Engine {
    this.close();
    return new Engine(
      this.board.copy(),
      this.offsets.map((random) => random.copy()),
      this.landings,
    );
  }

  private open(): Calendar {
    const { board, landings } = this;
    const calendar = Calendar.borrow();
    for (let index = board.oldestFlying(), craft = 0; craft < landings.length; index++)
      for (let left = board.fleets[index].ships; left > 0; left--) calendar.add(landings[craft++], index);
    this.calendar = calendar;
    return calendar;
  }

  private takeLandings(calendar: Calendar): number[] {
    const { fleets } = this.board;
    const oldest = this.board.oldestFlying();
    const nextPlace: number[] = [];
    let crafts = 0;
    for (let index = oldest; index < fleets.length; index++) {
      nextPlace.push(crafts);
      crafts += fleets[index].ships;
    }
    const landings: number[] = new Array(crafts).fill(NEVER);
    for (let tick = calendar.nextTick; tick !== NEVER; tick = calendar.nextTick)
      landings[nextPlace[calendar.takeNext() - oldest]++] = tick;
    return landings;
  }

  private landUntil(calendar: Calendar, wanted: number): number {
    const { board, watcher } = this;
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

  private schedule(calendar: Calendar, fleet: FleetState, index: number): void {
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
