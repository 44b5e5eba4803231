// What a bot's thread and its owner say to each other. The owner asks, and then blocks until the reply has come.

import type { MessagePort } from 'node:worker_threads';
import type { GameMap } from '../board.ts';
import type { Bot } from '../bot.ts';
import type { Figures } from '../figures.ts';
import type { Values } from '../parameters.ts';
import type { BadOrders } from '../view/order-book.ts';
import type { BoardUpdate } from './board-mirror.ts';
import type { Failure } from './bot-code.ts';

export interface ThreadSettings {
  readonly code: string;
  /** What stack traces call the code. */
  readonly filename: string;
  readonly game: string;
  readonly values: Values | undefined;
  /** Decides all its random numbers. A packed bot has none. */
  readonly seeding?: { readonly seed: number; readonly stream: number };
  /** Where a debugger may connect. */
  readonly debuggerPort?: number;
}

export interface ThreadData extends ThreadSettings {
  readonly port: MessagePort;
  /** Its one number counts the replies. */
  readonly replies: Int32Array;
}

export interface Seating {
  readonly game: string;
  readonly seat: number;
  readonly map: GameMap;
}

export interface Look {
  readonly kind: 'look';
  /** Only with the first. */
  readonly seating: Seating | undefined;
  readonly board: BoardUpdate;
  readonly inbox: readonly string[];
}

export type Request = { readonly kind: 'attach' } | { readonly kind: 'load' } | Look;

/** All that the bot did in one look. */
export interface Actions {
  readonly moves: readonly { readonly from: number; readonly to: number; readonly ships: number }[];
  readonly told: readonly string[];
  readonly notes: readonly { readonly planet: number; readonly text: string }[];
  readonly figures: Figures | undefined;
  readonly badOrders: BadOrders | undefined;
}

export interface Reply {
  readonly printed: readonly string[];
  readonly failure: Failure | undefined;
  /** The first reply comes unasked, once the thread has started. It holds the debugger's address, if there is one. */
  readonly answer: string | Omit<Bot, 'think'> | Actions | undefined;
}
