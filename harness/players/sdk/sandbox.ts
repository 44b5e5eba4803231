// Keeps in-process bots from disturbing each other by accident. It is no defence against one that means to.

import { Console } from 'node:console';
import { createRequire, SourceMap } from 'node:module';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';
import { compileFunction } from 'node:vm';
import { asBot, type Bot } from '../../../sdk/bot.ts';
import type { Fault } from '../../../sdk/games/game.ts';
import { SDK_MODULES } from '../../../sdk/modules.ts';
import { botStream, Random } from '../../../sdk/random.ts';
import type { SdkBuild } from '../../model/build.ts';
import type { Log } from '../log.ts';
import { clocksOn } from './game-time.ts';

const MAX_FRAMES = 4;
const MAX_MESSAGE_CHARACTERS = 500;

const requireFromNode = createRequire(import.meta.url);
const requireForBot = (id: string): unknown => SDK_MODULES.get(id) ?? requireFromNode(id);

function noTimers(): never {
  throw new Error('a bot cannot use timers, since it runs only in think; look at world.time there');
}

const PARAMETERS = [
  'provide',
  'require',
  'globalThis',
  'global',
  'setTimeout',
  'setInterval',
  'setImmediate',
  'Date',
  'performance',
];
const factories = new Map<string, ReturnType<typeof compileFunction>>();

/** Compiled once per worker, so that a fresh bot runs warm code. */
function factoryFor({ codeHash: hash, code }: SdkBuild): ReturnType<typeof compileFunction> {
  let factory = factories.get(hash);
  if (factory === undefined) {
    factory = compileFunction(`'use strict';\n${code}`, PARAMETERS, { filename: `bot-${hash}`, lineOffset: -1 });
    factories.set(hash, factory);
  }
  return factory;
}

/** Whose Math.random and console are in force. Switching by number spares the garbage collector's write barrier. */
const running = { sandboxes: [] as readonly Sandbox[], seat: 0 };
const current = (): Sandbox => running.sandboxes[running.seat];

const seededRandom = (): number => current().random.next();
const CLOCKS = clocksOn(() => current().nowMs());

/** One bot in one match: its own module variables, globals, random stream and log. */
export class Sandbox {
  readonly random: Random;
  readonly log: Log;
  /** Set by process.exit, in case the bot catches what that throws. */
  exit: Error | undefined = undefined;
  /** What its wall clock shows. */
  nowMs = (): number => performance.now();
  readonly build: SdkBuild;
  private readonly seat: number;
  private readonly neighbours: readonly Sandbox[];

  /** `neighbours` collects the sandboxes of one match, by seat. */
  constructor(build: SdkBuild, seed: number, seat: number, log: Log, neighbours: Sandbox[] = []) {
    neighbours[seat] = this;
    this.neighbours = neighbours;
    this.seat = seat;
    this.build = build;
    this.random = new Random(seed, botStream(seat));
    this.log = log;
  }

  enter(): void {
    if (running.sandboxes !== this.neighbours) running.sandboxes = this.neighbours;
    running.seat = this.seat;
  }

  load(): Bot {
    this.enter();
    let exported: unknown;
    const globals = Object.create(globalThis);
    factoryFor(this.build)(
      (bot: unknown) => (exported = bot),
      requireForBot,
      globals,
      globals,
      noTimers,
      noTimers,
      noTimers,
      ...CLOCKS,
    );
    // A bot that installs a generator of its own would otherwise install it for its opponent too.
    if (Math.random !== seededRandom) Math.random = seededRandom;
    return asBot(exported);
  }

  faultFor(thrown: unknown): Fault {
    const error = this.exit ?? thrown;
    const kind = this.exit ? 'exit' : 'crash';
    if (!(error instanceof Error)) return { kind, message: `threw ${inspect(error)}`.slice(0, MAX_MESSAGE_CHARACTERS) };
    const cause = (this.exit ? error.message : String(error)).slice(0, MAX_MESSAGE_CHARACTERS);
    return { kind, message: [cause, ...this.framesIn(String(error.stack))].join('\n') };
  }

  /** The bot's own part of a stack trace, as places in its source files. */
  private framesIn(stack: string): string[] {
    const sourceMap = new SourceMap(JSON.parse(this.build.sourceMap));
    return [...stack.matchAll(new RegExp(`bot-${this.build.codeHash}:(\\d+):(\\d+)`, 'g'))]
      .map(([, line, column]) => sourceMap.findEntry(Number(line) - 1, Number(column) - 1))
      .filter((entry) => 'originalSource' in entry)
      .filter((entry) => !entry.originalSource.startsWith('<'))
      .slice(0, MAX_FRAMES)
      .map((entry) => `  at ${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`);
  }
}

/** Points the process's own randomness, output and exit at whichever bot is running. */
export function takeOverGlobals(): void {
  Math.random = seededRandom;

  const write = (text: unknown): boolean => {
    current()?.log.write(String(text));
    return true;
  };
  const output = Object.assign(new Writable(), { write });
  globalThis.console = new Console({ stdout: output, ignoreErrors: false });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: output });

  process.exit = process.abort = (code?: unknown): never => {
    const exit = new Error(`it called process.exit(${code ?? ''})`);
    current().exit = exit;
    throw exit;
  };
  // Only a bot's stray promise can be rejected unhandled, and its match is over by then.
  process.on('unhandledRejection', () => {});
}
