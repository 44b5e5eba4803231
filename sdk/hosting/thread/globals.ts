// Points a thread's clocks, randomness, output and exits at its bot's match. Node's modules are the thread's own, so
// changing them in place covers every route to them.

import { createRequire } from 'node:module';
import { integerBelow, type RandomSource } from '../../random.ts';
import { divertOutput, exitFailure, type Failure, failureOf } from '../bot-code.ts';
import { clocksOn } from '../game-clock.ts';

const nodeModule = createRequire(import.meta.url);

/** Like `Object.assign`, but also for getters and read-only properties. */
export function replace(target: object, replacements: object): void {
  for (const [name, value] of Object.entries(replacements))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

export function takeClocks(nowMs: () => number): void {
  const clocks = clocksOn(nowMs);
  replace(globalThis, { Date: clocks.Date });
  replace(Date.prototype, { constructor: clocks.Date });
  replace(process, clocks.process);
  replace(nodeModule('node:os'), { uptime: clocks.process.uptime });

  const mark = performance.mark.bind(performance);
  const measure = performance.measure.bind(performance);
  replace(performance, {
    ...clocks.performance,
    mark: (name: string, options?: object) => mark(name, { startTime: nowMs(), ...options }),
    measure: (name: string, start: string | object = {}, end?: string) =>
      typeof start === 'string'
        ? measure(name, { start, end: end ?? nowMs() })
        : measure(name, 'duration' in start ? (start as object) : { end: end ?? nowMs(), ...start }),
  });

  // These two show the present when they are given no date.
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')?.get as () => (date: Date | number) => string;
  Object.defineProperty(prototype, 'format', {
    get(this: Intl.DateTimeFormat) {
      return (date = clocks.Date.now()) => formatOf.call(this)(date);
    },
  });
  prototype.formatToParts = function (date = clocks.Date.now()) {
    return formatToParts.call(this, date);
  };
}

type Callback<Value> = (error: null, value: Value) => void;

export function takeRandomness(random: RandomSource): void {
  Math.random = () => random.next();

  const fill = <View extends ArrayBufferView>(view: View): View => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = integerBelow(random, 256);
    return view;
  };
  const hex = (digits: number): string => fill(Buffer.alloc(digits)).toString('hex').slice(digits);
  const randomUUID = (): string => `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`;
  /** Many of Node's functions answer through a callback if they are given one. */
  const answer = <Value>(value: Value, callback: unknown): Value | undefined =>
    typeof callback === 'function' ? void process.nextTick(callback as Callback<Value>, null, value) : value;

  const crypto: typeof import('node:crypto') = nodeModule('node:crypto');
  replace(crypto.webcrypto, { getRandomValues: fill, randomUUID });
  replace(crypto, {
    randomUUID,
    randomBytes: (size: number, callback?: unknown) => answer(fill(Buffer.alloc(size)), callback),
    randomFillSync<View extends ArrayBufferView>(view: View, offset = 0, size?: number): View {
      const unit = 'BYTES_PER_ELEMENT' in view ? Number(view.BYTES_PER_ELEMENT) : 1;
      const bytes = new Uint8Array(view.buffer ?? view, view.byteOffset, view.byteLength).subarray(offset * unit);
      fill(size === undefined ? bytes : bytes.subarray(0, size * unit));
      return view;
    },
    randomInt(...given: unknown[]) {
      const [min, max] = (typeof given[1] === 'number' ? given : [0, given[0]]) as number[];
      if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min < max))
        throw new RangeError(`randomInt needs whole numbers with min below max, not ${min} and ${max}`);
      return answer(min + integerBelow(random, max - min), given.at(-1));
    },
  });
}

export function takeOutput(print: (text: string) => void): void {
  const original = console;
  divertOutput(print);
  // The module `node:console` is that first object.
  Object.assign(original, console);

  const fs = nodeModule('node:fs');
  for (const name of ['writeSync', 'writeFileSync', 'appendFileSync']) {
    const write = fs[name];
    fs[name] = (file: unknown, text: string | Uint8Array, ...rest: unknown[]) => {
      if (![1, 2, '/dev/stdout', '/dev/stderr'].includes(file as number)) return write(file, text, ...rest);
      process.stdout.write(text);
      return Buffer.byteLength(text);
    };
  }
}

/** `onEnd` is called if the thread is about to end. */
export function takeExits(fail: (failure: Failure) => void, onEnd: () => void): void {
  process.on('uncaughtException', (error) => fail(failureOf(error)));
  process.on('unhandledRejection', (reason) => {
    // As in any Node program, a bot that listens for these deals with them itself.
    if (process.listenerCount('unhandledRejection') > 1) return;
    const failure = failureOf(reason);
    fail({ ...failure, message: `${failure.message} (in a promise that nothing catches)` });
  });

  const { exit, kill } = process;
  const end = (call: string): never => {
    fail(exitFailure(call));
    onEnd();
    return exit();
  };
  replace(process, {
    exit: (code?: number) => end(`process.exit(${code ?? ''})`),
    abort: () => end('process.abort()'),
    kill: (pid: number, signal?: string | number) =>
      pid === process.pid && signal !== 0 ? end('process.kill on itself') : kill(pid, signal),
  });
}
