import { Board, type GameMap } from '../board.ts';
import type { Bot } from '../bot.ts';
import { connect } from '../connect.ts';
import type { Game, SeatAnswerer } from '../games/game.ts';
import { NEVER } from '../rules.ts';
import type { Seat } from '../seat.ts';
import { playersBySeat, type SeatedPlayer } from '../sim/players.ts';
import { MatchState, startAt } from '../sim/state.ts';

/** Is given each text that the referee wrote, and the tick at which it did. Returns what it prints in answer. */
export type Program = (text: string, tick: number) => string;

const linesOf = (text: string): string[] => text.split('\n').slice(0, -1);

/** What stands behind `createMatch`, with its referee in sight, and with seats for programs as well as bots. */
export class TestMatch extends MatchState {
  /** By seat, all that its program has been written. */
  readonly received: string[];
  private readonly game: Game;
  private readonly bots: (Bot | undefined)[];
  private readonly programs: SeatAnswerer[] = [];

  constructor(game: Game, map: GameMap, seed: number) {
    super(startAt(game, new Board(game.rules, map), seed));
    this.game = game;
    this.bots = new Array(game.seats).fill(undefined);
    this.received = this.bots.map(() => '');
  }

  get allSeats(): Seat[] {
    return this.bots.map((_, index) => this.seat(index));
  }

  seatBot(seat: number, bot: Bot): void {
    this.bots[seat] = bot;
  }

  /** A program that falls silent times out. */
  seatProgram(seat: number, name: string, program: Program): void {
    const { referee } = this;
    const unread: [text: string, tick: number][] = [];
    const printed: string[] = [];
    const write = (text: string): void => {
      this.received[seat] += text;
      unread.push([text, referee.board.tick]);
    };
    referee.seatProgram(seat, write, { name, waitedFor: true });
    const look = (): boolean => {
      this.thinkingSeat = seat;
      for (const [text, tick] of unread.splice(0)) printed.push(...linesOf(program(text, tick)));
      while (printed.length > 0) if (referee.hear(seat, printed.shift() as string)) return true;
      referee.retire(seat, { kind: 'timeout', message: 'it fell silent' });
      return true;
    };
    this.programs[seat] = { look };
    // A packed bot needs a seeded Math.random too.
    this.bots[seat] = { think() {} };
  }

  playTo(untilTick = NEVER): this {
    this.play(playersBySeat(this.game, 0, this.bots, undefined), untilTick);
    return this;
  }

  protected override takeSeat(seat: number, player: SeatedPlayer | undefined): SeatAnswerer {
    return this.programs[seat] ?? super.takeSeat(seat, player);
  }
}

/** A bot behind its stdio runtime. Its wall clock shows the game time at which each line was written. */
export function overWire(game: Game, bot: Bot, warnings: string[] = []): Program {
  const frameMs = game.pace.kind === 'clock' ? game.pace.frameMs : 0;
  let printed = '';
  let nowMs = 0;
  const connection = { write: (text: string) => (printed += text), nowMs: () => nowMs };
  const client = connect(game, bot, connection, (text) => warnings.push(text));
  return (text, tick) => {
    printed = '';
    nowMs = tick * frameMs;
    for (const line of linesOf(text)) client.hear(line);
    return printed;
  };
}
