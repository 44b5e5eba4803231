import type { Owner, Planet } from '../api.ts';
import type { Board } from '../board.ts';
import type { Perspective } from './perspective.ts';

/**
 * One owner's planets, as a list for a bot. A new list for every look would be slow, so the old one is given again until
 * these very planets change. An order that the bot has sorted it into therefore lasts as long in process as when packed.
 */
export class OwnedPlanets {
  private readonly view: Perspective;
  private readonly board: Board;
  private readonly owner: Owner;
  private planets: Planet[] = [];
  private given: Planet[] = [];
  private ownersRevision = -1;
  private count = 0;
  private givenAtTick = -1;

  constructor(view: Perspective, owner: Owner) {
    this.view = view;
    this.board = view.board;
    this.owner = owner;
  }

  list(): readonly Planet[] {
    const { board } = this;
    if (this.ownersRevision !== board.ownersRevision || this.given.length !== this.count) this.update();
    this.givenAtTick = board.tick;
    return this.given;
  }

  private update(): void {
    const { view, board } = this;
    const planets: Planet[] = [];
    let isSame = true;
    for (let id = 0; id < board.planets.length; id++) {
      if (view.ownerOf(board.planets[id].owner) !== this.owner) continue;
      isSame &&= this.planets[planets.length] === view.planets[id];
      planets[planets.length] = view.planets[id];
    }
    // A bot may use the list up within a look, but must find it whole at the next.
    const isUsedUp = this.given.length !== this.count && this.givenAtTick !== board.tick;
    this.ownersRevision = board.ownersRevision;
    if (isSame && planets.length === this.count && !isUsedUp) return;
    this.planets = planets;
    this.given = planets.slice();
    this.count = planets.length;
  }
}
