import type { Board, PlanetState } from '../board.ts';
import { NEUTRAL, sideOf } from '../rules.ts';
import { Baseline } from './baseline.ts';
import type { Timeline } from './timeline.ts';
import { departure, wavesOf } from './waves.ts';

/** An order in the board's own terms, given at `tick`. */
export interface Move {
  readonly from: PlanetState;
  readonly to: PlanetState;
  readonly ships: number;
  readonly tick: number;
}

/** Every planet's timeline after some moves. Planets that no move touches keep the baseline's. */
export class Outlook {
  readonly board: Board;
  private readonly baseline: Baseline;
  /** The timelines that the moves have changed. */
  readonly touched: Timeline[];

  static of(board: Board): Outlook {
    return new Outlook(board, new Baseline(board), []);
  }

  private constructor(board: Board, baseline: Baseline, touched: Timeline[]) {
    this.board = board;
    this.baseline = baseline;
    this.touched = touched;
  }

  timeline(planet: PlanetState): Timeline {
    const { touched } = this;
    for (let index = 0; index < touched.length; index++) if (touched[index].planet === planet) return touched[index];
    return this.baseline.timeline(planet);
  }

  with(moves: readonly Move[]): Outlook {
    const outlook = new Outlook(this.board, this.baseline, this.touched.length === 0 ? [] : this.touched.slice());
    // In a turn game, the size of a fleet depends on those that left before it.
    const inOrder = this.board.rules.oneFleetPerTick && moves.length > 1 ? [...moves].sort(byTick) : moves;
    for (const move of inOrder) outlook.apply(move);
    return outlook;
  }

  /** The ticks from giving an order to the last moment at which its ships can land. */
  ticksToLand(from: PlanetState, to: PlanetState): number {
    return this.board.routesFrom(from).ticksToLand[to.id];
  }

  /** The side that holds a planet at `tick`. */
  sideAt(planet: PlanetState, tick: number): number {
    const timeline = this.timeline(planet);
    return sideOf(timeline.owner(timeline.stepAt(tick)));
  }

  total(side: number, tick: number): number {
    let ships = 0;
    for (const planet of this.board.planets) ships += this.timeline(planet).total(side, tick);
    return ships;
  }

  lead(side: number, tick: number): number {
    let lead = 0;
    for (const planet of this.board.planets) lead += this.timeline(planet).lead(side, tick);
    return lead;
  }

  /** How much further ahead a side is at `tick` than in an outlook that this one was made from. */
  gainOver(before: Outlook, side: number, tick: number): number {
    let gain = 0;
    for (const after of this.touched) {
      const timeline = before.timeline(after.planet);
      if (timeline !== after) gain += after.lead(side, tick) - timeline.lead(side, tick);
    }
    return gain;
  }

  private fleetSize(timeline: Timeline, tick: number, wanted: number): number {
    const { rules } = this.board;
    if (rules.oneFleetPerTick && timeline.departsBetween(tick, tick)) return 0;
    return rules.fleetSize(Math.floor(timeline.ships(timeline.stepAt(tick), tick)), wanted);
  }

  /** Whoever owns the source at the time is the sender. */
  private apply({ from, to, ships: wanted, tick }: Move): void {
    const source = this.timeline(from);
    const player = source.owner(source.stepAt(tick));
    if (player === NEUTRAL || from === to || !(wanted >= 1)) return;
    const ships = this.fleetSize(source, tick, Math.floor(wanted));
    if (ships === 0) return;
    const launchTick = tick + this.board.rules.orderDelayTicks;
    this.replace(source.with(departure(tick, player, ships)));
    this.replace(this.timeline(to).with(wavesOf(this.board.route(from, to), launchTick, player, ships)));
  }

  private replace(timeline: Timeline): void {
    let index = 0;
    while (index < this.touched.length && this.touched[index].planet !== timeline.planet) index++;
    this.touched[index] = timeline;
  }
}

const byTick = (a: Move, b: Move): number => a.tick - b.tick;
