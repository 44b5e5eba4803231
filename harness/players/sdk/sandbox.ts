// Keeps in-process bots from disturbing each other by accident. It is no defence against one that means to.

import { type Bot, paramsOf } from '../../../sdk/bot.ts';
import type { Fault, Game } from '../../../sdk/games/game.ts';
import { BotFailed, compileBot, divertOutput, exitFailure, failureOf, scopeOn } from '../../../sdk/hosting/bot-code.ts';
import { GameClock, LOADING } from '../../../sdk/hosting/game-clock.ts';
import type { Values } from '../../../sdk/parameters.ts';
import { botStream, Random } from '../../../sdk/random.ts';
import type { Place } from '../../../sdk/seat.ts';
import type { SdkBuildToPlay } from '../../model/isolation.ts';
import type { Log } from '../log.ts';
import { faultOf, filenameOf } from './fault.ts';
import { IsolatedBot } from './isolated-bot.ts';
import { noteSharedBot } from './worker-status.ts';

/** Whose Math.random, clock and console are in force. Switching by number spares the garbage collector's write barrier. */
const running = { sandboxes: [] as readonly Sandbox[], seat: 0 };
const current = (): Sandbox => running.sandboxes[running.seat];

const SCOPE = scopeOn(() => current().nowMs());
const makers = new Map<string, () => Bot>();

/** Compiled once per worker, so that a fresh bot runs warm code. */
function makerOf(build: SdkBuildToPlay): () => Bot {
  let maker = makers.get(build.codeHash);
  if (maker === undefined) {
    maker = compileBot(build.code, filenameOf(build), SCOPE);
    makers.set(build.codeHash, maker);
    noteSharedBot();
  }
  return maker;
}

/** One bot in one match: its own module variables, clock, random stream and log, and its own thread if it needs one. */
export class Sandbox {
  readonly random: Random;
  readonly log: Log;
  /** Set by process.exit, in case the bot catches what that throws. */
  exit: Error | undefined = undefined;
  /** Undefined for a bot that shares the worker's built-ins. */
  readonly isolated: IsolatedBot | undefined;
  /** Where it plays, once it has loaded. */
  place: Place | undefined = undefined;
  private readonly build: SdkBuildToPlay;
  private readonly game: Game;
  private readonly seat: number;
  private readonly neighbours: readonly Sandbox[];
  private clock: GameClock | undefined = undefined;

  /** `neighbours` collects the sandboxes of one match, by seat. */
  constructor(build: SdkBuildToPlay, game: Game, seed: number, seat: number, log: Log, neighbours: Sandbox[] = []) {
    neighbours[seat] = this;
    this.neighbours = neighbours;
    this.seat = seat;
    this.build = build;
    this.game = game;
    this.random = new Random(seed, botStream(seat));
    this.log = log;
    this.isolated = build.isolated ? new IsolatedBot(build, game, seed, seat, log) : undefined;
  }

  enter(): void {
    if (running.sandboxes !== this.neighbours) running.sandboxes = this.neighbours;
    running.seat = this.seat;
  }

  load(): Bot {
    const { isolated } = this;
    this.enter();
    const bot = isolated
      ? { ...isolated.load(), think: () => isolated.think(this.place as Place) }
      : makerOf(this.build)();
    if (this.exit) throw this.exit;
    return bot;
  }

  paramsOf(bot: Bot): Values {
    return paramsOf(bot, this.game.id, this.build.values?.[this.game.id]);
  }

  nowMs(): number {
    this.clock ??= new GameClock(this.game);
    return this.clock.read(this.place?.board.tick ?? LOADING);
  }

  faultFor(thrown: unknown): Fault {
    return faultOf(failureOf(this.exit ?? thrown), this.build);
  }

  close(): void {
    this.isolated?.stop();
  }
}

/** Points the process's own randomness, output and exit at whichever bot is running. */
export function takeOverGlobals(): void {
  Math.random = () => current().random.next();
  divertOutput((text) => current()?.log.write(text));
  process.exit = (code?: unknown): never => {
    const exit = new BotFailed(exitFailure(`process.exit(${code ?? ''})`));
    current().exit = exit;
    throw exit;
  };
}
