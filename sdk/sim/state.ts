// A match is either being used, as a `MatchState`, or only kept, as a `Snapshot`. A snapshot never changes, so any
// number of clones share one, and each makes a state of its own only once it is used.

import type { Board } from '../board.ts';
import { type Move, Outlook } from '../forecast/outlook.ts';
import { type Game, playUntil, type Referee, type SeatAnswerer } from '../games/game.ts';
import { botStream, Random } from '../random.ts';
import { Seat, type SeatSnapshot } from '../seat.ts';
import { isSamePace, NEVER_THINKS, type SeatedPlayer, type ThinkingPace } from './players.ts';
import type { LoggedOrders } from './replay.ts';

/** How a match began. All its clones have this in common. */
export interface Origin {
  readonly game: Game;
  /** It is only ever copied. */
  readonly referee: Referee;
  readonly seed: number;
  /** The seat that `Sides` calls "me". */
  readonly mySeat: number;
  /** Whether the players draw from the caller's `Math.random`, and not from seeded streams of their own. */
  readonly sharesRandom: boolean;
}

interface Schedule {
  readonly pace: ThinkingPace;
  readonly sinceTick: number;
}

/** The lists are by seat, with gaps for the seats that have not needed an entry. */
export interface Snapshot {
  readonly origin: Origin;
  readonly referee: Referee;
  readonly seats: readonly (SeatSnapshot | undefined)[];
  readonly schedules: readonly (Schedule | undefined)[];
  readonly streams: readonly (Random | undefined)[];
  readonly log: LoggedOrders | undefined;
}

const NO_MOVES: readonly Move[] = [];

export function startAt(game: Game, board: Board, seed: number, mySeat = 0, sharesRandom = false): Snapshot {
  const referee = game.referee(board, seed);
  const origin = { game, referee, seed, mySeat, sharesRandom };
  return { origin, referee, seats: [], schedules: [], streams: [], log: undefined };
}

/** A referee, and the seats of the SDK bots at its board. */
export class MatchState {
  readonly referee: Referee;
  /** The latest orders, which lead back to all earlier ones. */
  orderLog: LoggedOrders | undefined;
  /** Whose stream `Math.random` draws from. */
  protected thinkingSeat = 0;
  private readonly origin: Origin;
  private readonly seats: (Seat | undefined)[] = [];
  private readonly savedSeats: Snapshot['seats'];
  private readonly schedules: (Schedule | undefined)[];
  private readonly streams: (Random | undefined)[];
  private outlook: Outlook | undefined = undefined;

  /** A snapshot that nothing else needs may give up its own referee. */
  constructor(snapshot: Snapshot, referee = snapshot.referee.copy()) {
    const { origin, seats, schedules, streams, log } = snapshot;
    this.origin = origin;
    this.referee = referee;
    this.savedSeats = seats;
    this.schedules = schedules.slice();
    this.streams = streams.map((stream) => stream?.copy());
    this.orderLog = log;
    for (let seat = 0; seat < seats.length; seat++) if (seats[seat]?.hasOrders) this.seat(seat);
  }

  seat(index: number): Seat {
    const known = this.seats[index];
    if (known !== undefined) return known;
    this.outlook ??= Outlook.of(this.referee.board);
    const seat = new Seat(this.origin.game, this.outlook, index);
    const saved = this.savedSeats[index];
    if (saved !== undefined) seat.restore(saved);
    this.seats[index] = seat;
    return seat;
  }

  /** While the match stands still, this grows with everything that is done through its worlds. */
  revision(): number {
    let revision = 0;
    for (const seat of this.seats) revision += seat?.revision() ?? 0;
    return revision;
  }

  snapshot(): Snapshot {
    const seats = this.savedSeats.slice();
    for (let index = 0; index < this.seats.length; index++)
      seats[index] = this.seats[index]?.snapshot() ?? seats[index];
    return {
      origin: this.origin,
      referee: this.referee.copy(),
      seats,
      schedules: this.schedules.slice(),
      streams: this.streams.map((stream) => stream?.copy()),
      log: this.orderLog,
    };
  }

  play(players: readonly (SeatedPlayer | undefined)[], untilTick: number): void {
    const { game, sharesRandom } = this.origin;
    const answerers: SeatAnswerer[] = [];
    for (let seat = 0; seat < game.seats; seat++) answerers.push(this.takeSeat(seat, players[seat]));
    const { random } = Math;
    const swapsRandom = !sharesRandom && players.some(Boolean);
    if (swapsRandom) Math.random = () => this.streamOf(this.thinkingSeat).next();
    try {
      playUntil(this.referee, answerers, untilTick);
    } finally {
      if (swapsRandom) Math.random = random;
      this.referee.close();
    }
  }

  protected takeSeat(index: number, player: SeatedPlayer | undefined): SeatAnswerer {
    const pace = player?.pace ?? NEVER_THINKS;
    if (this.seats[index]?.hasOrders()) {
      // Orders given by hand are handed in at once, whatever the player's pace.
      this.referee.seatBot(index, NEVER_THINKS.everyMs);
      this.schedules[index] = undefined;
    } else {
      // Its book may still hold ships back for the later orders of a plan.
      this.seats[index]?.orders.close();
      this.schedule(index, pace);
    }
    return {
      look: () => {
        const { sinceTick } = this.schedule(index, pace);
        this.thinkingSeat = index;
        if (player && (this.referee.board.tick - sinceTick) % pace.everyTurns === 0)
          player.think(this.seat(index).world);
        this.handIn(index);
        return true;
      },
    };
  }

  /** A seat whose pace stays the same keeps its rhythm, so a match played in parts is the match played at once. */
  private schedule(index: number, pace: ThinkingPace): Schedule {
    const known = this.schedules[index];
    if (known !== undefined && isSamePace(known.pace, pace)) return known;
    this.referee.seatBot(index, pace.everyMs, undefined, pace.wakeAtShips);
    const schedule = { pace, sinceTick: this.referee.board.tick };
    this.schedules[index] = schedule;
    return schedule;
  }

  private handIn(seat: number): void {
    let moves = this.seats[seat]?.orders.close() ?? NO_MOVES;
    if (moves.length > 0) {
      // The order book uses its list again.
      moves = moves.slice();
      this.orderLog = { seat, tick: this.referee.board.tick, moves, previous: this.orderLog };
    }
    this.referee.order(seat, moves, 0);
  }

  private streamOf(seat: number): Random {
    this.streams[seat] ??= new Random(this.origin.seed, botStream(seat));
    return this.streams[seat];
  }
}
