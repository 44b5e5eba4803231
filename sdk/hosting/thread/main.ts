// The inside of a bot's thread. It lasts for one match.

import { workerData } from 'node:worker_threads';
import { Board } from '../../board.ts';
import { type Bot, paramsOf } from '../../bot.ts';
import { Outlook } from '../../forecast/outlook.ts';
import { gameOf } from '../../games/index.ts';
import type { Parameter, Values } from '../../parameters.ts';
import { Random } from '../../random.ts';
import { playerAt } from '../../rules.ts';
import { type Place, Seat } from '../../seat.ts';
import { applyUpdate } from '../board-mirror.ts';
import { compileBot, type Failure, failureOf } from '../bot-code.ts';
import { GameClock, gameMsAt, LOADING } from '../game-clock.ts';
import { addMissingBuiltIns } from '../missing-built-ins.ts';
import type { Actions, Look, Reply, Request, Seating, ThreadData } from '../thread-messages.ts';
import { Debugging } from './debugging.ts';
import { takeClocks, takeExits, takeOutput, takeRandomness } from './globals.ts';
import { GameTimers } from './timers.ts';

const { port, replies, code, filename, values, seeding, debuggerPort, ...settings }: ThreadData = workerData;
const game = gameOf(settings);
const debugging = debuggerPort === undefined ? undefined : new Debugging(debuggerPort);

// Taken before the bot runs, since it may replace anything.
const post = port.postMessage.bind(port);
const { add, notify } = Atomics;
/** Runs the callbacks of promises and of `process.nextTick` until none is left. Node has no public call for that. */
const settle = (process as unknown as { _tickCallback(): void })._tickCallback;

let makeBot: () => Bot;
let bot: Bot;
let params: Values;
let place: Place | undefined;
let printed: string[] = [];
let notes: Actions['notes'][number][] = [];
let failure: Failure | undefined;

const tick = (): number => place?.board.tick ?? LOADING;
const clock = new GameClock(game, debugging?.runningMs);
const timers = new GameTimers(() => gameMsAt(game, tick()));

function reply(answer?: Reply['answer']): void {
  post({ printed, failure, answer } satisfies Reply);
  printed = [];
  add(replies, 0, 1);
  notify(replies, 0);
}

function fail(cause: Failure): void {
  failure ??= cause;
}

/** Runs some of the bot's code, and all that it sets off. So what an `async` helper orders is part of the same look. */
function run(step: () => void): void {
  if (failure) return;
  step();
  settle();
}

function load(): Omit<Bot, 'think'> | undefined {
  run(() => {
    bot = makeBot();
  });
  params = paramsOf(bot, game.id, values);
  const parameters: Record<string, Parameter> = {};
  for (const [name, { value, min, max, whole }] of Object.entries(bot.parameters ?? {}))
    parameters[name] = { value, min, max, ...(whole === undefined ? {} : { whole }) };
  return { game: bot.game, thinkEveryMs: bot.thinkEveryMs, wakeAtShips: bot.wakeAtShips, parameters };
}

function sit(seating: Seating): Place {
  const played = gameOf(seating);
  const board = new Board(played.rules, seating.map);
  const seat = new Seat(played, Outlook.of(board), seating.seat);
  seat.takeNote = (planet, text) => (notes[notes.length] = { planet, text });
  return { game: played, board, index: seating.seat, seat };
}

function look(request: Look): Actions {
  place ??= sit(request.seating as Seating);
  const { board, seat, index } = place;
  applyUpdate(board, request.board);
  board.mail?.deliver(playerAt(index), request.inbox);
  notes = [];
  timers.fireDue(run);
  run(() => bot.think(seat.world, params));
  return {
    moves: seat.orders.close().map(({ from, to, ships }) => ({ from: from.id, to: to.id, ships })),
    told: board.mail?.collect(playerAt(index)) ?? [],
    notes,
    figures: seat.figures,
    badOrders: seat.orders.badOrders,
  };
}

port.on('message', (request: Request) => {
  try {
    if (request.kind === 'attach') debugging?.attach(code, reply);
    else reply(request.kind === 'load' ? load() : look(request));
  } catch (error) {
    fail(failureOf(error));
    reply();
  }
});

addMissingBuiltIns();
takeClocks(() => clock.read(tick()));
timers.install();
if (seeding) takeRandomness(new Random(seeding.seed, seeding.stream));
takeOutput((text) => {
  printed[printed.length] = text;
  debugging?.print(text);
});
takeExits(fail, reply);
try {
  // Compiled at once, so that a debugger finds the bot's files before any of them has run.
  makeBot = compileBot(code, filename);
} catch (error) {
  makeBot = () => {
    throw error;
  };
}
reply(debugging?.url);
