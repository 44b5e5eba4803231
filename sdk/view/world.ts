import type { Fleet, Forecast, GameRules, Order, Owner, Planet, World } from '../api.ts';
import type { Board } from '../board.ts';
import type { Memory } from '../memory.ts';
import type { Match, Rollout, RolloutOptions, Sides, SimulateOptions } from '../sim/api.ts';
import { ForecastView } from './forecast.ts';
import type { OrderBook } from './order-book.ts';
import { isList, type Perspective } from './perspective.ts';

/** What a world asks of its seat. */
export interface Host {
  readonly rules: GameRules;
  readonly memory: Memory;
  /** Undefined unless the match is played for its replay. */
  readonly takeNote: ((planet: number, text: string) => void) | undefined;
  record(name: string, value: number): void;
  simulate(options?: SimulateOptions): Match;
  rollout(players: Sides, until?: number | RolloutOptions): Rollout;
}

export class WorldView implements World {
  readonly rules: GameRules;
  readonly planets: readonly Planet[];
  readonly forecast: Forecast;
  readonly #view: Perspective;
  readonly #board: Board;
  readonly #orders: OrderBook;
  readonly #host: Host;
  readonly #tickLength: number;
  readonly #endTime: number;
  #mine: readonly Planet[] = [];
  #mineRevision = -1;
  #others: Partial<Record<Owner, readonly Planet[]>> = {};
  #othersRevision = -1;

  static memoryOf(world: World): Memory {
    if (!(world instanceof WorldView)) throw new TypeError(`expected a world, got ${world}`);
    return world.#host.memory;
  }

  constructor(view: Perspective, orders: OrderBook, host: Host) {
    this.#view = view;
    this.#board = view.board;
    this.#orders = orders;
    this.#host = host;
    this.#tickLength = view.board.rules.tickLength;
    this.#endTime = view.timeOf(view.board.rules.lastTick);
    this.rules = host.rules;
    this.planets = view.planets.slice();
    this.forecast = new ForecastView(view, orders);
  }

  get seat(): number {
    return this.#view.player - 1;
  }

  get time(): number {
    return this.#board.tick * this.#tickLength;
  }

  get endTime(): number {
    return this.#endTime;
  }

  get mine(): readonly Planet[] {
    if (this.#mineRevision !== this.#board.ownersRevision) {
      this.#mine = this.#planetsOf(this.#view.player);
      this.#mineRevision = this.#board.ownersRevision;
    }
    return this.#mine;
  }

  get allies(): readonly Planet[] {
    const others = this.#currentOthers();
    others.ally ??= this.#ownedBy('ally');
    return others.ally;
  }

  get enemies(): readonly Planet[] {
    const others = this.#currentOthers();
    others.enemy ??= this.#ownedBy('enemy');
    return others.enemy;
  }

  get neutrals(): readonly Planet[] {
    const others = this.#currentOthers();
    others.neutral ??= this.#ownedBy('neutral');
    return others.neutral;
  }

  get fleets(): readonly Fleet[] {
    const view = this.#view;
    return this.#board.fleetsInFlight().map(({ player, from, to, ships, launchTick }) => ({
      owner: view.ownerOf(player),
      from: view.planets[from.id],
      to: view.planets[to.id],
      ships,
      launchedAt: view.timeOf(launchTick),
      eta: view.eta(from, to, launchTick),
    }));
  }

  get messages(): readonly string[] {
    return this.#board.mail?.inbox(this.#view.player).slice() ?? [];
  }

  tell(text: string): void {
    this.#orders.tell(text);
  }

  send(from: Planet, to: Planet, ships: number): number {
    return this.#orders.send(from, to, ships);
  }

  follow(orders: Order | readonly Order[]): void {
    for (const order of isList(orders) ? orders : [orders]) {
      const isDue = order.at === undefined || this.#view.tickOf(order.at) === this.#board.tick;
      if (isDue) this.send(order.from, order.to, order.ships);
      else this.#orders.reserve(this.#view.moveOf(order));
    }
  }

  record(name: string, value: number): void {
    this.#host.record(name, value);
  }

  note(planet: Planet, text: string): void {
    // Checked even when nobody listens, so that a match goes the same way in a batch as for its replay.
    const { id } = this.#view.stateOf(planet);
    this.#host.takeNote?.(id, String(text));
  }

  simulate(options?: SimulateOptions): Match {
    return this.#host.simulate(options);
  }

  rollout(players: Sides, until?: number | RolloutOptions): Rollout {
    return this.#host.rollout(players, until);
  }

  #planetsOf(player: number): Planet[] {
    const states = this.#board.planets;
    const planets: Planet[] = [];
    for (let id = 0; id < states.length; id++)
      if (states[id].owner === player) planets[planets.length] = this.#view.planets[id];
    return planets;
  }

  #ownedBy(owner: Owner): Planet[] {
    const view = this.#view;
    const planets: Planet[] = [];
    for (const planet of this.#board.planets)
      if (view.ownerOf(planet.owner) === owner) planets.push(view.planets[planet.id]);
    return planets;
  }

  #currentOthers(): Partial<Record<Owner, readonly Planet[]>> {
    if (this.#othersRevision !== this.#board.ownersRevision) {
      this.#others = { ally: undefined, enemy: undefined, neutral: undefined };
      this.#othersRevision = this.#board.ownersRevision;
    }
    return this.#others;
  }
}

Object.freeze(WorldView.prototype);
