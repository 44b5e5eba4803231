import type { Owner, Planet } from '../api.ts';
import { mapSteadily } from '../arrays.ts';
import type { Board, PlanetState } from '../board.ts';
import { distance } from '../rules.ts';
import type { Perspective } from './perspective.ts';
import type { PlanetCache } from './planet-cache.ts';

/** Reads the board in place. What it reads is private, so a bot can spoil nothing but its own view. */
export class PlanetView implements Planet {
  readonly id: number;
  readonly #cache: PlanetCache;
  readonly #view: Perspective;
  readonly #board: Board;
  readonly #state: PlanetState;
  #neighbours: readonly Planet[] | undefined;

  constructor(view: Perspective, cache: PlanetCache) {
    this.id = cache.state.id;
    this.#cache = cache;
    this.#view = view;
    this.#board = view.board;
    this.#state = cache.state;
  }

  /** Undefined for anything but a world's planet. V8 makes less code of these tests than of `?.` or `instanceof`. */
  static cacheOf(planet: unknown): PlanetCache | undefined {
    return planet !== undefined && planet !== null && planet.constructor === PlanetView
      ? (planet as PlanetView).#cache
      : undefined;
  }

  get x(): number {
    return this.#state.x;
  }

  get y(): number {
    return this.#state.y;
  }

  get z(): number {
    return this.#state.z;
  }

  get size(): number {
    return this.#state.size;
  }

  get growth(): number {
    return this.#cache.growth;
  }

  get owner(): Owner {
    return this.#view.owners[this.#state.owner];
  }

  get ships(): number {
    return this.#board.wholeShips(this.#state) - this.#ordered();
  }

  get neighbours(): readonly Planet[] {
    this.#neighbours ??= mapSteadily(this.#cache.routes().nearestFirst(), (id) => this.#view.planets[id]);
    return this.#neighbours;
  }

  wouldSend(ships: number): number {
    const { rules } = this.#board;
    if (!(ships >= 1) || (rules.oneFleetPerTick && this.#ordered() > 0)) return 0;
    return rules.fleetSize(this.ships, Math.floor(ships));
  }

  distanceTo(other: Planet): number {
    return distance(this.#state, this.#view.stateOf(other));
  }

  timeTo(other: Planet): number {
    const from = this.#cache;
    const to = PlanetView.cacheOf(other);
    return from.routes().timeTo[to !== undefined && to.seat === from.seat ? other.id : this.#view.stateOf(other).id];
  }

  /** A simulation may have several seats' looks open at once, and each sees only its own orders. */
  #ordered(): number {
    const { ordered, owner } = this.#state;
    return ordered > 0 && owner === this.#view.player ? ordered : 0;
  }

  toString(): string {
    return `planet ${this.id}`;
  }

  toJSON(): object {
    return { id: this.id, owner: this.owner, ships: this.ships, growth: this.growth, x: this.x, y: this.y, z: this.z };
  }

  // Getters would otherwise be missing from console.log.
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }
}

Object.freeze(PlanetView.prototype);
