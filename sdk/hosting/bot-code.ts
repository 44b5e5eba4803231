// Runs a bundled bot's code. Batches, packed bots and threads all do it here, so a bot finds the same names in each.

import { Console } from 'node:console';
import { createRequire, isBuiltin } from 'node:module';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';
import { compileFunction } from 'node:vm';
import { asBot, type Bot } from '../bot.ts';
import { SDK_MODULES } from '../modules.ts';
import { clocksOn } from './game-clock.ts';

const requireFromNode = createRequire(import.meta.url);

function requireForBot(id: string): unknown {
  const sdk = SDK_MODULES.get(id);
  if (sdk) return sdk;
  if (isBuiltin(id)) return requireFromNode(id);
  throw new Error(`"${id}" is not part of the bot. Only what it imports by a fixed name is bundled`);
}

// Other bots may use the same functions, so none may keep anything on them.
for (const module of SDK_MODULES.values()) Object.values(module).forEach(Object.freeze);

/** Compiles a bundle, which sees `scope` in place of the globals of those names. Each call of the result makes a new bot. */
export function compileBot(code: string, filename: string, scope: Readonly<Record<string, unknown>> = {}): () => Bot {
  const run = compileFunction(`'use strict';${code}`, ['provide', 'require', ...Object.keys(scope)], { filename });
  const values = Object.values(scope);
  return () => {
    let exported: unknown;
    run((bot: unknown) => (exported = bot), requireForBot, ...values);
    return asBot(exported);
  };
}

/** The scope of a bot that shares its globals with the kit, which needs the real clocks. */
export function scopeOn(nowMs: () => number): Record<string, unknown> {
  const clocks = clocksOn(nowMs);
  return { ...clocks, process: Object.create(process, Object.getOwnPropertyDescriptors(clocks.process)) };
}

type Print = (text: string) => void;

function streamTo(print: Print): Writable {
  const write = (text: string | Uint8Array): boolean => {
    print(typeof text === 'string' ? text : Buffer.from(text).toString());
    return true;
  };
  return Object.assign(new Writable(), { write });
}

/** Whatever a bot prints goes to `print`, never to the judge. */
export function divertOutput(print: Print): void {
  globalThis.console = new Console({ stdout: streamTo(print), ignoreErrors: false });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: streamTo(print) });
}

/** How a bot ended. */
export interface Failure {
  readonly kind: 'crash' | 'exit';
  readonly message: string;
  readonly stack: string;
}

/** Carries a failure that is described already. */
export class BotFailed extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function failureOf(thrown: unknown): Failure {
  try {
    if (thrown instanceof BotFailed) return thrown.failure;
    if (thrown instanceof Error) return { kind: 'crash', message: `${thrown}`, stack: `${thrown.stack}` };
    return { kind: 'crash', message: `threw ${inspect(thrown)}`, stack: '' };
  } catch {
    return { kind: 'crash', message: 'threw something that cannot be printed', stack: '' };
  }
}

export function exitFailure(call: string): Failure {
  return { kind: 'exit', message: `it called ${call}`, stack: `${new Error().stack}` };
}
