import { mapSteadily } from './arrays.ts';
import { Mail } from './mail.ts';
import { Routes } from './routes.ts';
import { type Garrison, growTo, type Route, type Rules, type Site, secondPlayerOf, shipsAt } from './rules.ts';

export interface MapPlanet extends Site {
  /** What the protocol calls it. By default, its index. */
  readonly name?: number;
  readonly owner: number;
  readonly ships: number;
}

export type GameMap = readonly MapPlanet[];

export class PlanetState implements Site, Garrison {
  /** Its index on the board. */
  readonly id: number;
  readonly name: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly size: number;
  readonly growthPerTick: number;
  owner: number;
  ships: number;
  tick = 0;
  /** Changes with every launch from it or at it, and every landing on it, so forecasts know when to look again. */
  revision = 0;
  /** Ships ordered away in the look now under way. */
  ordered = 0;

  constructor(rules: Rules, planet: MapPlanet, id: number) {
    this.id = id;
    this.name = planet.name ?? id;
    this.x = planet.x;
    this.y = planet.y;
    this.z = planet.z;
    this.size = planet.size;
    this.growthPerTick = rules.growthPerTick(planet);
    this.owner = planet.owner;
    this.ships = planet.ships;
  }
}

export interface FleetState {
  /** Its place in the match's launch order, from 0. */
  id: number;
  readonly player: number;
  readonly from: PlanetState;
  readonly to: PlanetState;
  readonly launchTick: number;
  readonly launched: number;
  /** Still in flight. Only the board changes it. */
  ships: number;
  /** Whether it was launched with no ships, as Batalja allows, and has yet to land. */
  fliesEmpty: boolean;
}

export const isFlying = (fleet: FleetState): boolean => fleet.ships > 0 || fleet.fliesEmpty;

/**
 * All that is public in a match. A referee keeps one in process, and a packed bot rebuilds one from the wire; bots and
 * forecasts read either in the same way. Growth is applied only when something touches a planet.
 */
export class Board {
  readonly rules: Rules;
  readonly planets: readonly PlanetState[];
  /** Every fleet so far, in launch order. */
  readonly fleets: FleetState[] = [];
  /** Undefined in a game without team messages. */
  readonly mail: Mail | undefined;
  tick = 0;
  /** Changes with every planet's revision. */
  revision = 0;
  /** Changes whenever a planet changes hands. */
  ownersRevision = 0;
  /** By player. */
  private readonly flying = [0, 0, 0, 0, 0];
  private firstFlying = 0;
  /** The fleets that had landed when this board was copied, and so are missing from `fleets`. */
  private fleetsLeftOut = 0;
  /** By source, each made at its first use. Copies share the list. */
  private routes: (Routes | undefined)[];

  constructor(rules: Rules, map: GameMap) {
    this.rules = rules;
    this.mail = rules.teamMessages ? new Mail() : undefined;
    this.planets = mapSteadily(map, (planet, id) => new PlanetState(rules, planet, id));
    this.routes = new Array(map.length);
  }

  wholeShips(planet: PlanetState): number {
    return shipsAt(planet, this.tick) | 0;
  }

  /** Those that the look now under way has not ordered away. */
  shipsLeft(planet: PlanetState): number {
    return this.wholeShips(planet) - planet.ordered;
  }

  route(from: PlanetState, to: PlanetState): Route {
    return this.routesFrom(from).to[to.id];
  }

  routesFrom(from: PlanetState): Routes {
    return this.routes[from.id] ?? this.addRoutes(from);
  }

  launch(from: PlanetState, to: PlanetState, ships: number, player = from.owner): FleetState {
    from.ships -= ships;
    this.touch(from);
    return this.addFleet(player, from, to, ships, this.tick);
  }

  /** Notes a fleet without taking its ships from the source. */
  addFleet(player: number, from: PlanetState, to: PlanetState, ships: number, launchTick: number): FleetState {
    const fleet = {
      id: this.fleetsLeftOut + this.fleets.length,
      player,
      from,
      to,
      launchTick,
      launched: ships,
      ships,
      fliesEmpty: ships === 0,
    };
    // V8 does not inline a push here, which costs a Batalja match a twelfth of its time.
    this.fleets[this.fleets.length] = fleet;
    this.flying[player] += ships;
    this.touch(to);
    return fleet;
  }

  land(fleet: FleetState, ships: number): void {
    const planet = fleet.to;
    const owner = planet.owner;
    growTo(planet, this.tick);
    this.rules.land(planet, fleet.player, ships);
    this.shrinkFleet(fleet, ships);
    fleet.fliesEmpty = false;
    this.touch(planet);
    if (planet.owner !== owner) this.ownersRevision++;
  }

  /** Takes ships out of flight without landing them. */
  shrinkFleet(fleet: FleetState, ships: number): void {
    fleet.ships -= ships;
    this.flying[fleet.player] -= ships;
  }

  /** Takes a fleet out of flight without landing it. */
  removeFleet(fleet: FleetState): void {
    this.shrinkFleet(fleet, fleet.ships);
    fleet.fliesEmpty = false;
    this.touch(fleet.to);
  }

  /** Overwrites a planet with what the judge reports. */
  setGarrison(planet: PlanetState, owner: number, ships: number): void {
    if (planet.owner !== owner) this.ownersRevision++;
    planet.owner = owner;
    planet.ships = ships;
    planet.tick = this.tick;
    this.touch(planet);
  }

  /** The index in `fleets` before which all have landed. */
  oldestFlying(): number {
    const { fleets } = this;
    while (this.firstFlying < fleets.length && !isFlying(fleets[this.firstFlying])) this.firstFlying++;
    return this.firstFlying;
  }

  fleetsInFlight(): FleetState[] {
    return this.fleets.slice(this.oldestFlying()).filter(isFlying);
  }

  shipsInFlight(player: number): number {
    return this.flying[player];
  }

  /** A player's whole ships, on planets and in flight. */
  shipsOf(player: number): number {
    let ships = this.flying[player];
    for (const planet of this.planets) if (planet.owner === player) ships += this.wholeShips(planet);
    return ships;
  }

  /** The same for a side. */
  total(side: number): number {
    return this.shipsOf(side) + this.shipsOf(secondPlayerOf(side));
  }

  /** Leaves out what not every player can see: the mail, and the orders of a look that is under way. */
  copy(): Board {
    const { fleets } = this;
    const copy = new Board(this.rules, this.planets);
    copy.tick = this.tick;
    copy.routes = this.routes;
    for (const planet of copy.planets) planet.tick = this.planets[planet.id].tick;
    for (let index = this.oldestFlying(); index < fleets.length; index++) {
      if (!isFlying(fleets[index])) continue;
      const { id, player, from, to, launched, launchTick, ships } = fleets[index];
      const fleet = copy.addFleet(player, copy.planets[from.id], copy.planets[to.id], launched, launchTick);
      fleet.id = id;
      copy.shrinkFleet(fleet, launched - ships);
    }
    copy.fleetsLeftOut = this.fleetsLeftOut + fleets.length - copy.fleets.length;
    return copy;
  }

  /** An order for another copy of this board, as one for this. */
  translate<Order extends { readonly from: PlanetState; readonly to: PlanetState }>(order: Order): Order {
    return { ...order, from: this.planets[order.from.id], to: this.planets[order.to.id] };
  }

  private touch(planet: PlanetState): void {
    planet.revision++;
    this.revision++;
  }

  private addRoutes(from: PlanetState): Routes {
    const routes = new Routes(this.rules, from, this.planets);
    this.routes[from.id] = routes;
    return routes;
  }
}
