// Keeps a copy of a board up to date in another thread. A bot there sees exactly what it would see on the original.

import { type Board, isFlying } from '../board.ts';

/** Plain numbers, which are quick to send. The two functions below write and read them in the same order. */
export type BoardUpdate = readonly number[];

export class BoardUpdates {
  private readonly board: Board;
  private fleetsSent = 0;
  /** By their places in the board's list, the fleets that the copy has in flight. */
  private flying: number[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  /** What has changed since the previous call. */
  next(): BoardUpdate {
    const { tick, ownersRevision, fleets, planets } = this.board;
    const update = [tick, ownersRevision, fleets.length - this.fleetsSent];
    for (; this.fleetsSent < fleets.length; this.fleetsSent++) {
      const { player, from, to, launched, launchTick, id } = fleets[this.fleetsSent];
      update.push(player, from.id, to.id, launched, launchTick, id);
      this.flying.push(this.fleetsSent);
    }
    update.push(this.flying.length);
    for (const index of this.flying) update.push(index, fleets[index].ships, Number(fleets[index].fliesEmpty));
    this.flying = this.flying.filter((index) => isFlying(fleets[index]));
    for (const planet of planets) update.push(planet.owner, planet.ships, planet.tick, planet.revision);
    return update;
  }
}

export function applyUpdate(board: Board, update: BoardUpdate): void {
  const { planets, fleets } = board;
  let read = 0;
  const next = (): number => update[read++];
  board.tick = next();
  board.ownersRevision = next();
  for (let added = next(); added > 0; added--) {
    const fleet = board.addFleet(next(), planets[next()], planets[next()], next(), next());
    fleet.id = next();
  }
  for (let flying = next(); flying > 0; flying--) {
    const fleet = fleets[next()];
    board.shrinkFleet(fleet, fleet.ships - next());
    fleet.fliesEmpty = next() === 1;
  }
  for (const planet of planets) {
    planet.owner = next();
    planet.ships = next();
    planet.tick = next();
    planet.revision = next();
  }
}
