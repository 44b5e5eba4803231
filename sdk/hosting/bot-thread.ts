// A bot on a thread of its own has its own built-ins, globals, Node modules and promises, and a copy of the board.
// Batches and packed bots both use it for any bot that could not share those with the kit.

import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Bot } from '../bot.ts';
import { playerAt } from '../rules.ts';
import type { Place } from '../seat.ts';
import { BoardUpdates } from './board-mirror.ts';
import { BotFailed } from './bot-code.ts';
import type { Actions, Reply, Request, Seating, ThreadData, ThreadSettings } from './thread-messages.ts';

const START_WITHIN_MS = 120_000;
/** The stack is as deep as a main thread's, and the heap's limit is above any judge's. */
const LIMITS = { stackSizeMb: 1.15, maxOldGenerationSizeMb: 4096 };

export class BotThread {
  /** Undefined unless its settings asked for a debugger. */
  readonly debuggerUrl: string | undefined;
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly replies = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly print: (text: string) => void;
  private repliesRead = 0;
  private updates: BoardUpdates | undefined = undefined;

  /** `script` is the built `thread/main.ts`. */
  constructor(script: string, settings: ThreadSettings, print: (text: string) => void) {
    const { port1, port2 } = new MessageChannel();
    const workerData: ThreadData = { ...settings, port: port2, replies: this.replies };
    this.port = port1;
    this.print = print;
    this.worker = new Worker(script, {
      workerData,
      transferList: [port2],
      resourceLimits: LIMITS,
      execArgv: [],
      stdout: true,
      stderr: true,
    });
    // A bot's errors come as replies. One that is thrown as the thread ends no longer matters.
    this.worker.on('error', () => {}).unref();
    this.debuggerUrl = this.answer(START_WITHIN_MS) as string | undefined;
  }

  waitForDebugger(): void {
    this.ask({ kind: 'attach' });
  }

  /** Runs the bot's module, and returns what the bot says of itself. */
  load(): Omit<Bot, 'think'> {
    return this.ask({ kind: 'load' }) as Omit<Bot, 'think'>;
  }

  /** Its orders are given again at the real seat, so they are checked by code that the bot cannot have changed. */
  think(place: Place): void {
    const { board, seat, index } = place;
    const { world } = seat;
    const seating = this.updates ? undefined : seatingOf(place);
    this.updates ??= new BoardUpdates(board);
    const inbox = board.mail?.inbox(playerAt(index)) ?? [];
    const actions = this.ask({ kind: 'look', seating, board: this.updates.next(), inbox }) as Actions;
    for (const { from, to, ships } of actions.moves) world.send(world.planets[from], world.planets[to], ships);
    for (const text of actions.told) world.tell(text);
    for (const { planet, text } of actions.notes) seat.takeNote?.(planet, text);
    seat.figures = actions.figures;
    seat.orders.badOrders = actions.badOrders;
  }

  async stop(): Promise<void> {
    this.port.close();
    await this.worker.terminate();
  }

  private ask(request: Request): Reply['answer'] {
    this.port.postMessage(request);
    return this.answer();
  }

  private answer(withinMs?: number): Reply['answer'] {
    while (Atomics.load(this.replies, 0) === this.repliesRead)
      if (Atomics.wait(this.replies, 0, this.repliesRead, withinMs) === 'timed-out')
        throw new Error("a bot's thread did not start");
    this.repliesRead++;
    const { printed, failure, answer } = (receiveMessageOnPort(this.port) as { message: Reply }).message;
    for (const text of printed) this.print(text);
    if (failure) throw new BotFailed(failure);
    return answer;
  }
}

function seatingOf({ game, board, index }: Place): Seating {
  return { game: game.id, seat: index, map: board.planets };
}
