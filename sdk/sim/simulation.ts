import type { World } from '../api.ts';
import type { Referee } from '../games/game.ts';
import { playerAt } from '../rules.ts';
import type { Match, Player, PlayOptions, Sides } from './api.ts';
import { checkFields, checkNumber } from './checks.ts';
import { checkDuration, playersBySeat, type SeatedPlayer, tickToStopAt } from './players.ts';
import { replayOf } from './replay.ts';
import { MatchState, type Origin, type Snapshot } from './state.ts';

/** The `Match` that users hold. It checks their arguments, and keeps the referee out of their reach. */
export class Simulation implements Match {
  readonly #origin: Origin;
  /** Undefined until it is first used. */
  #state: MatchState | undefined = undefined;
  /** Good while the state has this revision. Undefined once time has passed. */
  #snapshot: Snapshot | undefined;
  #snapshotRevision = 0;
  /** The part of a tick that `advance` has rounded off, so that many short steps add up to the right time. */
  #ticksOwed: number;
  #isPlaying = false;

  constructor(snapshot: Snapshot, ticksOwed = 0) {
    this.#origin = snapshot.origin;
    // It may be kept for long without being played.
    snapshot.referee.close();
    this.#snapshot = snapshot;
    this.#ticksOwed = ticksOwed;
  }

  get time(): number {
    return this.#referee().board.tick * this.#origin.game.rules.tickLength;
  }

  get isOver(): boolean {
    return this.#referee().isOver();
  }

  get scores(): number[] {
    return this.#referee().scores();
  }

  get ships(): number[] {
    const { board } = this.#referee();
    const ships: number[] = [];
    for (let seat = 0; seat < this.#origin.game.seats; seat++) ships.push(board.shipsOf(playerAt(seat)));
    return ships;
  }

  world(seat: number): World {
    checkNumber('seat', seat, { min: 0, max: this.#origin.game.seats - 1, whole: true });
    return this.#usedState().seat(seat).world;
  }

  advance(duration: number): this {
    const { game } = this.#origin;
    const wanted = checkDuration(game, "advance's duration", duration) / game.rules.tickLength + this.#ticksOwed;
    const now = this.#referee().board.tick;
    const ticks = Math.min(Math.round(wanted), game.rules.lastTick - now) | 0;
    this.#play([], now + ticks);
    this.#ticksOwed = this.isOver ? 0 : wanted - ticks;
    return this;
  }

  play(players: readonly Player[] | Sides, when?: number | PlayOptions): this {
    const { game, mySeat } = this.#origin;
    const { until, thinkEvery } = playOptionsOf(when, ['until', 'thinkEvery']);
    const seated = playersBySeat(game, mySeat, players, thinkEvery);
    this.#play(seated, tickToStopAt(game, this.#referee().board.tick, until));
    this.#ticksOwed = 0;
    return this;
  }

  clone(): Match {
    const state = this.#state;
    const revision = state?.revision() ?? 0;
    if (
      state !== undefined &&
      (this.#snapshot === undefined || this.#isPlaying || revision !== this.#snapshotRevision)
    ) {
      this.#snapshot = state.snapshot();
      this.#snapshotRevision = revision;
    }
    return new Simulation(this.#snapshot as Snapshot, this.#ticksOwed);
  }

  replay(): string {
    const { game, referee } = this.#origin;
    return replayOf(game, referee, this.#usedState().orderLog, this.#referee().board.tick);
  }

  toJSON(): object {
    return { game: this.#origin.game.id, time: this.time, isOver: this.isOver, scores: this.scores, ships: this.ships };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }

  #referee(): Referee {
    return (this.#state ?? (this.#snapshot as Snapshot)).referee;
  }

  #usedState(): MatchState {
    this.#state ??= new MatchState(this.#snapshot as Snapshot);
    return this.#state;
  }

  #play(players: readonly (SeatedPlayer | undefined)[], untilTick: number): void {
    if (this.#isPlaying) throw new Error('a player cannot advance the match that it plays in; use world.simulate()');
    if (untilTick === this.#referee().board.tick || this.isOver) return;
    const state = this.#usedState();
    this.#isPlaying = true;
    try {
      state.play(players, untilTick);
    } finally {
      this.#isPlaying = false;
      this.#snapshot = undefined;
    }
  }
}

Object.freeze(Simulation.prototype);

/** A time alone is short for `{ until }`. */
export function playOptionsOf<Options extends PlayOptions>(
  when: number | Options | undefined,
  fields: readonly string[],
): Partial<Options> {
  return typeof when === 'object' ? checkFields('the second argument', when, fields) : ({ until: when } as Options);
}
