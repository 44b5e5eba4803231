// A packed bot's main program. It is bundled on its own, and needs nothing but Node 18.

import { readFileSync } from 'node:fs';
import type { Bot } from './bot.ts';
import { connect } from './connect.ts';
import type { Game } from './games/game.ts';
import { gameOf } from './games/index.ts';
import { compileBot, divertOutput, failureOf, scopeOn } from './hosting/bot-code.ts';
import { BotThread } from './hosting/bot-thread.ts';
import { GameClock, LOADING, wallMs } from './hosting/game-clock.ts';
import { addMissingBuiltIns } from './hosting/missing-built-ins.ts';
import type { Values } from './parameters.ts';
import type { Place } from './seat.ts';

const STACK_FRAMES = 3;

export interface PackedBot {
  readonly game: string;
  readonly values: Values;
  /** The path of its code, as the harness runs it too. */
  readonly bundle: string;
  /** For a bot that needs a thread of its own, the path of that thread's script. */
  readonly thread?: string;
}

export function runOnStdio(packed: PackedBot): void {
  const { stdin, stdout, stderr } = process;
  const game = gameOf(packed);
  // The judge just closes the pipes at the end.
  stdout.on('error', () => process.exit());
  const print = printerTo(stderr, game.contest.stderrBlocksAtBytes);
  divertOutput(print);

  // Node's own report would bury the cause under frames of its own.
  process.on('uncaughtException', (error) => {
    const { message, stack } = failureOf(error);
    const frames = stack.split('\n').filter((line) => /^\s+at /.test(line));
    print(`${[message, ...frames.slice(0, STACK_FRAMES)].join('\n')}\n`);
    process.exit(1);
  });

  let place: Place | undefined;
  const bot = load(packed, game, print, () => place);
  const connection = { write: stdout.write.bind(stdout), nowMs: wallMs };
  const client = connect(game, bot, connection, console.warn, packed.values, (taken) => (place = taken));
  let unfinished = '';
  stdin.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) client.hear(line);
  });
}

function load(packed: PackedBot, game: Game, print: (text: string) => void, place: () => Place | undefined): Bot {
  const code = readFileSync(packed.bundle, 'utf8');
  if (packed.thread !== undefined) {
    const settings = { code, filename: packed.bundle, game: game.id, values: packed.values };
    const thread = new BotThread(packed.thread, settings, print);
    return { ...thread.load(), think: () => thread.think(place() as Place) };
  }
  addMissingBuiltIns();
  const clock = new GameClock(game);
  const scope = scopeOn(() => clock.read(place()?.board.tick ?? LOADING));
  return compileBot(code, packed.bundle, scope)();
}

/** Stops short of filling a pipe that nobody reads. */
function printerTo(stderr: NodeJS.WriteStream, blocksAtBytes = Number.POSITIVE_INFINITY): (text: string) => void {
  let roomBytes = blocksAtBytes / 2;
  stderr.on('error', () => {});
  return (text) => {
    roomBytes -= Buffer.byteLength(text);
    if (roomBytes >= 0) stderr.write(text);
  };
}
