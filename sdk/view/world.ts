import type { Fleet, Forecast, GameRules, Order, Planet, World } from '../api.ts';
import type { Board } from '../board.ts';
import type { Memory } from '../memory.ts';
import type { Match, Rollout, RolloutOptions, Sides, SimulateOptions } from '../sim/api.ts';
import { ForecastView } from './forecast.ts';
import type { OrderBook } from './order-book.ts';
import { OwnedPlanets } from './owned-planets.ts';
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
  readonly #mine: OwnedPlanets;
  #allies: OwnedPlanets | undefined;
  #enemies: OwnedPlanets | undefined;
  #neutrals: OwnedPlanets | undefined;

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
    this.#mine = new OwnedPlanets(view, 'me');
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
    return this.#mine.list();
  }

  get allies(): readonly Planet[] {
    this.#allies ??= new OwnedPlanets(this.#view, 'ally');
    return this.#allies.list();
  }

  get enemies(): readonly Planet[] {
    this.#enemies ??= new OwnedPlanets(this.#view, 'enemy');
    return this.#enemies.list();
  }

  get neutrals(): readonly Planet[] {
    this.#neutrals ??= new OwnedPlanets(this.#view, 'neutral');
    return this.#neutrals.list();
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
}

Object.freeze(WorldView.prototype);
