import type { Eta, Order, Owner, Planet, Side } from '../api.ts';
import { mapSteadily } from '../arrays.ts';
import type { Board, PlanetState } from '../board.ts';
import type { Move } from '../forecast/outlook.ts';
import { MAX_SEATS, NEUTRAL, opposing, sideOf } from '../rules.ts';
import { PlanetView } from './planet.ts';
import { SeatCache } from './planet-cache.ts';

const PLAYERS = Array.from({ length: MAX_SEATS + 1 }, (_, player) => player);
/** What each player calls each player. */
const OWNERS = PLAYERS.map((viewer) =>
  PLAYERS.map((player): Owner => {
    if (player === NEUTRAL) return 'neutral';
    if (player === viewer) return 'me';
    return sideOf(player) === sideOf(viewer) ? 'ally' : 'enemy';
  }),
);

/** Translates between the board's terms (ticks, player numbers) and one bot's (game time, "me" and "enemy"). */
export class Perspective {
  readonly board: Board;
  readonly player: number;
  readonly side: number;
  readonly planets: readonly Planet[];
  /** What it calls each player. */
  readonly owners: readonly Owner[];
  readonly cache: SeatCache;

  constructor(board: Board, player: number) {
    this.board = board;
    this.player = player;
    this.side = sideOf(player);
    this.owners = OWNERS[player];
    this.cache = new SeatCache(board, this.side);
    this.planets = mapSteadily(this.cache.planets, (cache) => new PlanetView(this, cache));
  }

  ownerOf(player: number): Owner {
    return this.owners[player];
  }

  sideNamed(side: Side): number {
    return side === 'enemy' ? opposing(this.side) : this.side;
  }

  /** Undefined for what is no planet. Another world's planet is refused, since it shows another board or seat. */
  find(planet: Planet): PlanetState | undefined {
    const cache = PlanetView.cacheOf(planet);
    if (cache === undefined) return this.board.planets[planet?.id];
    if (cache.seat !== this.cache) throw foreignPlanet(planet);
    return cache.state;
  }

  stateOf(planet: Planet): PlanetState {
    const cache = PlanetView.cacheOf(planet);
    if (cache !== undefined && cache.seat === this.cache) return cache.state;
    return this.find(planet) ?? refuse('a planet', planet);
  }

  timeOf(tick: number): number {
    return tick * this.board.rules.tickLength;
  }

  /** The past counts as now. */
  tickOf(time: number): number {
    const tick = Math.round(time / this.board.rules.tickLength);
    if (tick >= this.board.tick) return Math.min(tick, 2 ** 30) | 0;
    return Number.isNaN(tick) ? refuse('a time', time) : this.board.tick;
  }

  /** Like `tickOf`, for questions about the result: nothing happens after the time limit. */
  tickInGame(time: number | undefined): number {
    const { lastTick } = this.board.rules;
    return time === undefined ? lastTick : Math.min(lastTick, this.tickOf(time));
  }

  eta(from: PlanetState, to: PlanetState, launchTick: number): Eta {
    const route = this.board.route(from, to);
    return {
      earliest: this.timeOf(launchTick + route.earliest),
      expected: this.timeOf(launchTick + route.expected),
      latest: this.timeOf(launchTick + route.latest),
    };
  }

  moveOf({ from, to, ships, at }: Order): Move {
    const tick = at === undefined ? this.board.tick : this.tickOf(at);
    return { from: this.stateOf(from), to: this.stateOf(to), ships, tick };
  }

  movesOf(orders: Order | readonly Order[]): Move[] {
    return isList(orders) ? mapSteadily(orders, (order) => this.moveOf(order)) : [this.moveOf(orders)];
  }
}

/** Refuses what is neither an order nor a list, since nothing has type-checked the bot. */
export function isList(orders: Order | readonly Order[]): orders is readonly Order[] {
  if (Array.isArray(orders)) return true;
  if (typeof orders === 'object' && orders !== null && 'from' in orders) return false;
  const given = 'orders' in Object(orders) ? 'a plan: pass plan.orders' : orders;
  return refuse('an order such as { from, to, ships } or a list of them', given);
}

function foreignPlanet({ id }: Planet): Error {
  return new TypeError(
    `planet ${id} belongs to another world. Each seat, simulation and rollout has planets of its own: use world.planets[planet.id]`,
  );
}

function refuse(expected: string, given: unknown): never {
  throw new TypeError(`expected ${expected}, got ${given}`);
}
