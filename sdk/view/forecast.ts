import type { Eta, Forecast, FullAttack, Holding, Landing, Opening, Order, Plan, Planet, Side } from '../api.ts';
import type { PlanetState } from '../board.ts';
import { need, surplus } from '../forecast/margins.ts';
import type { Outlook } from '../forecast/outlook.ts';
import { fullAttack, paybackTick, planAssault, reach, stepLost, tickBought } from '../forecast/tactics.ts';
import type { Timeline } from '../forecast/timeline.ts';
import { opposing, sideOf } from '../rules.ts';
import type { Perspective } from './perspective.ts';
import { PlanetView } from './planet.ts';
import type { SeatCache } from './planet-cache.ts';

export interface OutlookSource {
  outlook(): Outlook;
}

class WhatIf implements OutlookSource {
  private readonly result: Outlook;
  private readonly tick: number;

  constructor(result: Outlook) {
    this.result = result;
    this.tick = result.board.tick;
  }

  outlook(): Outlook {
    if (this.tick !== this.result.board.tick) throw new Error('a what-if is good only for the look that made it');
    return this.result;
  }
}

/** The forecast, in one bot's terms. */
export class ForecastView implements Forecast {
  readonly #view: Perspective;
  readonly #source: OutlookSource;
  /** A what-if has none. */
  readonly #cache: SeatCache | undefined;

  constructor(view: Perspective, source: OutlookSource) {
    this.#view = view;
    this.#source = source;
    this.#cache = source instanceof WhatIf ? undefined : view.cache;
  }

  eta(from: Planet, to: Planet): Eta {
    const view = this.#view;
    return view.eta(view.stateOf(from), view.stateOf(to), view.board.tick + view.board.rules.orderDelayTicks);
  }

  at(planet: Planet, time?: number): Holding {
    const timeline = this.#timeline(planet);
    return this.#holding(timeline, time === undefined ? this.#settledTick(timeline) : this.#view.tickInGame(time));
  }

  timeline(planet: Planet): Landing[] {
    const view = this.#view;
    const timeline = this.#timeline(planet);
    const { waves, lastStep } = timeline;
    const landings: Landing[] = new Array(lastStep);
    let count = 0;
    let before = timeline.owner(0);
    let owner = view.ownerOf(before);
    for (let step = 1; step <= lastStep; step++) {
      const { tick, player, ships } = waves[step - 1];
      if (ships < 0) continue;
      const changesOwner = timeline.owner(step) !== before;
      if (changesOwner) {
        before = timeline.owner(step);
        owner = view.ownerOf(before);
      }
      landings[count++] = {
        time: view.timeOf(tick),
        by: view.ownerOf(player),
        landed: ships,
        owner,
        ships: Math.floor(timeline.shipsAfter(step)),
        changesOwner,
      };
    }
    if (count < lastStep) landings.length = count;
    return landings;
  }

  surplus(planet: Planet, time?: number): number {
    const view = this.#view;
    return surplus(this.#timeline(planet), time === undefined ? view.board.tick : view.tickInGame(time));
  }

  // Bots spend most of their time on this call. Its usual case stands apart, short enough for V8 to inline in a bot.
  need(target: Planet, arrival: number | Planet, side?: Side): number {
    const to = PlanetView.cacheOf(target);
    const from = PlanetView.cacheOf(arrival);
    if (side === undefined && to !== undefined && from !== undefined) {
      const { seat } = to;
      if (seat === from.seat && seat === this.#cache && seat.isCurrent()) {
        if (to.finalSide === seat.side) return 0;
        const { timeline } = to;
        if (timeline !== undefined)
          return need(timeline, seat.side, seat.board.tick + from.routes().ticksToLand[target.id]);
      }
    }
    return this.#need(target, arrival, side);
  }

  reach(target: Planet, time: number, side: Side = 'me'): number {
    const view = this.#view;
    return reach(this.#source.outlook(), view.stateOf(target), view.tickInGame(time), view.sideNamed(side));
  }

  with(orders: Order | readonly Order[]): Forecast {
    return new ForecastView(this.#view, new WhatIf(this.#source.outlook().with(this.#view.movesOf(orders))));
  }

  score(time?: number): number {
    const { board, side } = this.#view;
    const outlook = this.#source.outlook();
    const tick = this.#view.tickInGame(time);
    return board.rules.score(outlook.total(side, tick), outlook.total(opposing(side), tick));
  }

  lead(time?: number): number {
    return this.#source.outlook().lead(this.#view.side, this.#view.tickInGame(time));
  }

  gain(orders: Order | readonly Order[], time?: number): number {
    const view = this.#view;
    const outlook = this.#source.outlook();
    return outlook.with(view.movesOf(orders)).gainOver(outlook, view.side, view.tickInGame(time));
  }

  threats(side: Side = 'me'): Opening[] {
    const defender = this.#view.sideNamed(side);
    return this.#openings(defender, (outlook, planet) => {
      if (sideOf(planet.owner) !== defender) return 0;
      const timeline = outlook.timeline(planet);
      if (timeline.finalSide === defender) return 0;
      // Help that lands in the same tick would come second.
      return Math.max(1, outlook.board.tick, timeline.tickOf(stepLost(timeline, defender)) - 1);
    });
  }

  snipes(side: Side = 'me'): Opening[] {
    const sniper = this.#view.sideNamed(side);
    return this.#openings(sniper, (outlook, planet) => tickBought(outlook, planet, opposing(sniper)));
  }

  payback(target: Planet, arrival?: number | Planet): number {
    const view = this.#view;
    const outlook = this.#source.outlook();
    const state = view.stateOf(target);
    let tick = Number.POSITIVE_INFINITY;
    if (arrival !== undefined) tick = this.#arrivalTick(state, arrival);
    else
      for (const source of view.board.planets)
        if (source.owner === view.player) tick = Math.min(tick, view.board.tick + outlook.ticksToLand(source, state));
    return view.timeOf(paybackTick(outlook, state, tick));
  }

  fullAttack(planet: Planet): FullAttack {
    const view = this.#view;
    const { timeline, growth } = fullAttack(this.#source.outlook(), view.stateOf(planet), view.side);
    const tick = this.#settledTick(timeline);
    const { owner, ships } = this.#holding(timeline, tick);
    return { owner, ships, time: view.timeOf(tick), growth };
  }

  plan(target: Planet, notBefore = 0): Plan | undefined {
    const view = this.#view;
    const assault = planAssault(this.#source.outlook(), view.stateOf(target), view.player, view.tickOf(notBefore));
    if (assault === undefined) return undefined;
    const orders = assault.moves.map(({ from, ships, tick }) => ({
      from: view.planets[from.id],
      to: target,
      ships,
      at: view.timeOf(tick),
    }));
    return { orders, ships: orders.reduce((sum, order) => sum + order.ships, 0), arriveAt: view.timeOf(assault.tick) };
  }

  #need(target: Planet, arrival: number | Planet, side: Side = 'me'): number {
    const timeline = this.#timeline(target);
    return need(timeline, this.#view.sideNamed(side), this.#arrivalTick(timeline.planet, arrival));
  }

  #timeline(planet: Planet): Timeline {
    const cache = PlanetView.cacheOf(planet);
    if (cache !== undefined && cache.seat === this.#cache && cache.seat.isCurrent() && cache.timeline !== undefined)
      return cache.timeline;
    return this.#findTimeline(this.#view.stateOf(planet));
  }

  #findTimeline(planet: PlanetState): Timeline {
    const timeline = this.#source.outlook().timeline(planet);
    this.#cache?.keep(timeline);
    return timeline;
  }

  #settledTick(timeline: Timeline): number {
    return Math.max(this.#view.board.tick, timeline.tickOf(timeline.lastStep));
  }

  #holding(timeline: Timeline, tick: number): Holding {
    const step = timeline.stepAt(tick);
    return { owner: this.#view.ownerOf(timeline.owner(step)), ships: Math.floor(timeline.ships(step, tick)) };
  }

  #arrivalTick(target: PlanetState, arrival: number | Planet): number {
    const view = this.#view;
    if (typeof arrival === 'number') return view.tickOf(arrival);
    return view.board.tick + view.board.routesFrom(view.stateOf(arrival)).ticksToLand[target.id];
  }

  /** `tickFor` gives the tick at which to land on a planet, or 0 to leave it out. */
  #openings(side: number, tickFor: (outlook: Outlook, planet: PlanetState) => number): Opening[] {
    const view = this.#view;
    const outlook = this.#source.outlook();
    const openings: Opening[] = [];
    for (const planet of view.board.planets) {
      const tick = tickFor(outlook, planet);
      if (tick === 0 || tick > view.board.rules.lastTick) continue;
      const ships = need(outlook.timeline(planet), side, tick);
      openings.push({ planet: view.planets[planet.id], time: view.timeOf(tick), ships });
    }
    return openings.length > 1 ? openings.sort((a, b) => a.time - b.time) : openings;
  }
}

Object.freeze(ForecastView.prototype);
