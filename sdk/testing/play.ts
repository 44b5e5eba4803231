import type { Planet, World } from '../api.ts';
import { Board, type GameMap } from '../board.ts';
import { type Bot, DEFAULT_THINK_EVERY_MS } from '../bot.ts';
import { connect } from '../connect.ts';
import { Outlook } from '../forecast/outlook.ts';
import { type Game, NOBODY, type Referee } from '../games/game.ts';
import { valuesOf } from '../parameters.ts';
import { botStream, MAP_STREAM, Random } from '../random.ts';
import { Seat } from '../seat.ts';

export const idle: Bot = { think() {} };

interface Options {
  seed?: number;
  map?: GameMap;
  until?: number;
  /** Whether the first bot plays through its stdio runtime. */
  onWire?: boolean;
}

/** Plays bots in process, by seat, without the harness. */
export function play(game: Game, bots: Bot[], { seed = 1, map, until = 2 ** 30, onWire }: Options = {}) {
  const board = new Board(game.rules, map ?? game.generateMap(new Random(seed, MAP_STREAM)));
  const referee = game.referee(board, seed);
  const outlook = Outlook.of(board);
  const botAt = (seat: number) => bots[seat % bots.length];
  const seats = Array.from({ length: game.seats }, (_, seat) => new Seat(game, outlook, seat));
  const streams = seats.map((_, seat) => new Random(seed, botStream(seat)));
  const wire = onWire ? wireUp(game, botAt(0), referee) : undefined;
  for (const seat of seats.keys())
    if (seat > 0 || !wire)
      referee.seatBot(seat, botAt(seat).thinkEveryMs ?? DEFAULT_THINK_EVERY_MS, `bot${seat}`, botAt(seat).wakeAtShips);

  const { random } = Math;
  let seat = referee.nextSeat(until);
  Math.random = () => streams[seat].next();
  try {
    for (; seat !== NOBODY; seat = referee.nextSeat(until)) {
      if (seat === 0 && wire) wire.answer();
      else {
        botAt(seat).think(seats[seat].world, valuesOf(botAt(seat).parameters));
        referee.order(seat, seats[seat].orders.close(), 0);
      }
    }
  } finally {
    Math.random = random;
  }
  return { board, referee, seats, world: seats[0].world, warnings: wire?.warnings, score: referee.scores()[0] };
}

/** Joins a bot's runtime to the referee. Its wall clock shows the game time at which each line was written. */
function wireUp(game: Game, bot: Bot, referee: Referee) {
  const toBot: { line: string; ms: number }[] = [];
  const fromBot: string[] = [];
  const warnings: string[] = [];
  const linesOf = (text: string) => text.split('\n').slice(0, -1);
  const frameMs = game.pace.kind === 'clock' ? game.pace.frameMs : 0;
  let nowMs = 0;
  const connection = { write: (text: string) => fromBot.push(...linesOf(text)), nowMs: () => nowMs };
  const client = connect(game, bot, connection, (text) => warnings.push(text));
  const write = (text: string) =>
    toBot.push(...linesOf(text).map((line) => ({ line, ms: referee.board.tick * frameMs })));
  referee.seatProgram(0, write, { name: 'bot0', waitedFor: true });
  const answer = () => {
    for (const { line, ms } of toBot.splice(0)) {
      nowMs = ms;
      client.hear(line);
    }
    while (!referee.hear(0, fromBot.shift() as string));
  };
  return { answer, warnings };
}

type Step = [time: number, act: (world: World, planets: readonly Planet[]) => unknown];

/** A bot that does each step at its first look from that time on. */
export function scripted(...steps: Step[]): Bot {
  const due = [...steps];
  return {
    think(world) {
      while (due.length > 0 && due[0][0] <= world.time) due.shift()?.[1](world, world.planets);
    },
  };
}

/** Planets on a line. */
export const lineMap = (...planets: [x: number, size: number, ships: number, owner: number][]): GameMap =>
  planets.map(([x, size, ships, owner]) => ({ x, y: 0, z: 0, size, ships, owner }));
