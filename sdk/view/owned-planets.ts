import type { Owner, Planet } from '../api.ts';
import type { Board } from '../board.ts';
import type { Perspective } from './perspective.ts';

/**
 * One owner's planets, as a list for a bot. A new list for every look would be slow, so the old one is given again.
 * But a bot may have sorted or emptied it, and each look must begin with the true one.
 */
export class OwnedPlanets {
  private readonly view: Perspective;
  private readonly board: Board;
  private readonly owner: Owner;
  private planets: Planet[] = [];
  private given: Planet[] = [];
  private ownersRevision = -1;
  private checkedAtTick = -1;

  constructor(view: Perspective, owner: Owner) {
    this.view = view;
    this.board = view.board;
    this.owner = owner;
  }

  list(): readonly Planet[] {
    const { board } = this;
    if (this.ownersRevision !== board.ownersRevision) this.find();
    else if (this.checkedAtTick !== board.tick && this.isChanged()) this.given = this.planets.slice();
    this.checkedAtTick = board.tick;
    return this.given;
  }

  private isChanged(): boolean {
    const { planets, given } = this;
    for (let index = 0; index < planets.length; index++) if (given[index] !== planets[index]) return true;
    return given.length !== planets.length;
  }

  private find(): void {
    const { view, board } = this;
    const planets: Planet[] = [];
    for (let id = 0; id < board.planets.length; id++)
      if (view.ownerOf(board.planets[id].owner) === this.owner) planets[planets.length] = view.planets[id];
    this.planets = planets;
    this.given = planets.slice();
    this.ownersRevision = board.ownersRevision;
  }
}
