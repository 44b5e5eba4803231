// Questions about several planets at once, built on their timelines.

import type { PlanetState } from '../board.ts';
import { NEUTRAL, opposing, sideOf } from '../rules.ts';
import { need, surplus } from './margins.ts';
import type { Move, Outlook } from './outlook.ts';
import type { Timeline } from './timeline.ts';

/** The step at which a planet first stops being held by `side`, or 0 if it never does. */
export function stepLost(timeline: Timeline, side: number): number {
  for (let step = 1; step <= timeline.lastStep; step++) if (sideOf(timeline.owner(step)) !== side) return step;
  return 0;
}

/** The first tick by which `buyer` has surely paid for a planet that is neutral now, or 0 if it never ends up with it. */
export function tickBought(outlook: Outlook, planet: PlanetState, buyer: number): number {
  const timeline = outlook.timeline(planet);
  if (planet.owner !== NEUTRAL || timeline.finalSide !== buyer) return 0;
  return timeline.tickOf(stepLost(timeline, NEUTRAL)) + Math.max(1, outlook.board.rules.jitterTicks);
}

/** A planet's surplus at the last moment from which it lands on `to` by `tick`, if `side` holds it then. */
function spareBy(outlook: Outlook, from: PlanetState, to: PlanetState, tick: number, side: number): number {
  const leaveTick = tick - outlook.ticksToLand(from, to);
  if (leaveTick < outlook.board.tick || outlook.sideAt(from, leaveTick) !== side) return 0;
  return surplus(outlook.timeline(from), leaveTick);
}

/** For each source, its whole surplus, sent as late as still lands by `tick`. */
function spareMoves(
  outlook: Outlook,
  sources: readonly PlanetState[],
  to: PlanetState,
  tick: number,
  side: number,
): Move[] {
  const moves: Move[] = [];
  for (const from of sources) {
    const ships = spareBy(outlook, from, to, tick, side);
    if (ships > 0) moves.push({ from, to, ships, tick: tick - outlook.ticksToLand(from, to) });
  }
  return moves;
}

const shipsIn = (moves: readonly Move[]): number => moves.reduce((ships, move) => ships + move.ships, 0);

export function reach(outlook: Outlook, target: PlanetState, tick: number, side: number): number {
  let ships = 0;
  for (const from of outlook.board.planets) if (from !== target) ships += spareBy(outlook, from, target, tick, side);
  return ships;
}

/** The tick by which a planet taken at `tick` has grown back the ships lost on its neutral garrison. */
export function paybackTick(outlook: Outlook, target: PlanetState, tick: number): number {
  const timeline = outlook.timeline(target);
  const step = timeline.stepAt(tick);
  // Ships lost against the enemy cost it as many, so only a neutral garrison has a price.
  const price = timeline.owner(step) === NEUTRAL ? timeline.ships(step, tick) : 0;
  return tick + price / target.growthPerTick;
}

export interface Contest {
  /** The target's timeline once every planet's surplus has been sent at it. */
  readonly timeline: Timeline;
  /** Growth collected by `side` until the last landing, less that collected by the other side. */
  readonly growth: number;
}

export function fullAttack(outlook: Outlook, to: PlanetState, side: number): Contest {
  const { planets, tick } = outlook.board;
  const moves = planets.map((from) => ({ from, to, ships: surplus(outlook.timeline(from), tick), tick }));
  const timeline = outlook.with(moves).timeline(to);
  let ticksAhead = 0;
  for (let step = 0; step < timeline.lastStep; step++) {
    const held = timeline.tickOf(step + 1) - Math.max(tick, timeline.tickOf(step));
    const holder = sideOf(timeline.owner(step));
    if (holder === side) ticksAhead += held;
    else if (holder === opposing(side)) ticksAhead -= held;
  }
  return { timeline, growth: ticksAhead * to.growthPerTick };
}

export interface Assault {
  readonly moves: readonly Move[];
  readonly tick: number;
}

/** The soonest way for a player to take and keep a planet, from its nearest planets first, landing from `firstTick` on. */
export function planAssault(
  outlook: Outlook,
  target: PlanetState,
  player: number,
  firstTick: number,
): Assault | undefined {
  const { board } = outlook;
  const timeline = outlook.timeline(target);
  const side = sideOf(player);
  const sources = board.planets
    .filter((planet) => planet !== target && outlook.timeline(planet).finalOwner() === player)
    .sort((a, b) => outlook.ticksToLand(a, target) - outlook.ticksToLand(b, target));
  if (sources.length === 0 || timeline.finalSide === side) return undefined;

  const isEnough = (tick: number): boolean =>
    shipsIn(spareMoves(outlook, sources, target, tick, side)) >= need(timeline, side, tick, player);
  // A plan's tick is the end of its stream, whose head must not come too soon.
  const earliest = firstTick + 2 * board.rules.jitterTicks;
  const arrivals = sources.map((source) => Math.max(earliest, board.tick + outlook.ticksToLand(source, target)));
  const tick = soonest(isEnough, arrivals, board.rules.lastTick);
  if (tick === undefined) return undefined;

  const moves: Move[] = [];
  let missing = need(timeline, side, tick, player);
  for (const move of spareMoves(outlook, sources, target, tick, side)) {
    if (missing <= 0) break;
    moves.push({ ...move, ships: board.rules.halfOnly ? move.ships : Math.min(move.ships, missing) });
    missing -= move.ships;
  }
  return { moves, tick };
}

/** Tries each arrival and then ever longer waits, and bisects the first gap that ends in success. */
function soonest(works: (tick: number) => boolean, arrivals: readonly number[], lastTick: number): number | undefined {
  let failed = arrivals[0] - 1;
  let found: number | undefined;
  for (let index = 0, wait = 1; found === undefined; index++) {
    if (failed >= lastTick) return undefined;
    if (index >= arrivals.length) wait *= 4;
    const tick = Math.min(lastTick, index < arrivals.length ? arrivals[index] : failed + wait);
    if (works(tick)) found = tick;
    else failed = tick;
  }
  // Most often it is the arrival of one more source that tips the balance.
  if (found - failed > 1 && !works(found - 1)) return found;
  while (found - failed > 1) {
    const middle: number = (failed + found) >> 1;
    if (works(middle)) found = middle;
    else failed = middle;
  }
  return found;
}
