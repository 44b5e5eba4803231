import { Board, type GameMap } from '../board.ts';
import { type Bot, DEFAULT_THINK_EVERY_MS } from '../bot.ts';
import { connect } from '../connect.ts';
import { Outlook } from '../forecast/outlook.ts';
import { type Game, NOBODY, type Referee } from '../games/game.ts';
import { valuesOf } from '../parameters.ts';
import { botStream, Random } from '../random.ts';
import { NEVER } from '../rules.ts';
import { Seat } from '../seat.ts';

/** Is given each text that the referee wrote, and the tick at which it did. Returns what it prints in answer. */
export type Program = (text: string, tick: number) => string;

const linesOf = (text: string): string[] => text.split('\n').slice(0, -1);

/** A match between plain functions, without the harness. */
export class Sitting {
  readonly referee: Referee;
  readonly seats: readonly Seat[];
  /** By seat, all that its program has been written. */
  readonly received: string[];
  private readonly streams: readonly Random[];
  private readonly answers: (() => void)[] = [];

  constructor(game: Game, map: GameMap, seed: number) {
    const board = new Board(game.rules, map);
    const outlook = Outlook.of(board);
    this.referee = game.referee(board, seed);
    this.seats = Array.from({ length: game.seats }, (_, seat) => new Seat(game, outlook, seat));
    this.received = this.seats.map(() => '');
    this.streams = this.seats.map((_, seat) => new Random(seed, botStream(seat)));
  }

  seatBot(seat: number, name: string, bot: Bot): void {
    const { world, orders } = this.seats[seat];
    const params = valuesOf(bot.parameters);
    this.referee.seatBot(seat, bot.thinkEveryMs ?? DEFAULT_THINK_EVERY_MS, name, bot.wakeAtShips);
    this.answers[seat] = () => {
      bot.think(world, params);
      this.referee.order(seat, orders.close(), 0);
    };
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
    this.answers[seat] = () => {
      for (const [text, tick] of unread.splice(0)) printed.push(...linesOf(program(text, tick)));
      while (printed.length > 0) if (referee.hear(seat, printed.shift() as string)) return;
      referee.retire(seat, { kind: 'timeout', message: 'it fell silent' });
    };
  }

  play(untilTick = NEVER): this {
    const { random } = Math;
    let seat = this.referee.nextSeat(untilTick);
    Math.random = () => this.streams[seat].next();
    try {
      for (; seat !== NOBODY; seat = this.referee.nextSeat(untilTick)) this.answers[seat]();
    } finally {
      Math.random = random;
    }
    return this;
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
