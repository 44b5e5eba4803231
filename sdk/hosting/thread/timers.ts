// Timers that run on game time. One that is due fires at the start of the next look, so its orders leave with that look.

import timers from 'node:timers';
import promises from 'node:timers/promises';
import { promisify } from 'node:util';
import { replace } from './globals.ts';

type Callback = (...values: unknown[]) => void;

let lastId = 0;

/** Has the methods of Node's own timers. */
class Timer {
  readonly id = ++lastId;
  dueMs = 0;
  readonly fire: () => void;
  readonly repeats: boolean;
  private readonly owner: GameTimers;
  private readonly delayMs: number;

  constructor(owner: GameTimers, fire: () => void, delayMs: number, repeats: boolean) {
    this.owner = owner;
    this.fire = fire;
    this.delayMs = delayMs;
    this.repeats = repeats;
    this.refresh();
  }

  refresh(): this {
    this.dueMs = this.owner.nowMs() + this.delayMs;
    this.owner.pending.set(this.id, this);
    return this;
  }

  close(): this {
    this.owner.pending.delete(this.id);
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  hasRef(): boolean {
    return true;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

export class GameTimers {
  readonly pending = new Map<number, Timer>();
  readonly nowMs: () => number;

  constructor(nowMs: () => number) {
    this.nowMs = nowMs;
  }

  /** Each fires at most once in a look, and those that it sets wait for the next. */
  fireDue(run: (fire: () => void) => void): void {
    if (this.pending.size === 0) return;
    const due = [...this.pending.values()].filter(({ dueMs }) => dueMs <= this.nowMs());
    for (const timer of due.sort((a, b) => a.dueMs - b.dueMs)) {
      if (!this.pending.delete(timer.id)) continue;
      if (timer.repeats) timer.refresh();
      run(timer.fire);
    }
  }

  /** Takes the place of Node's timers, in all their forms. */
  install(): void {
    const set = (callback: Callback, delayMs: number, values: unknown[], repeats = false): Timer => {
      if (typeof callback !== 'function') throw new TypeError(`a timer needs a function to call, not ${callback}`);
      return new Timer(this, () => callback(...values), Number(delayMs) || 0, repeats);
    };
    const clear = (timer: unknown): void => void this.pending.delete(Number(timer));
    const wait = (delayMs = 0, value?: unknown, { signal }: { signal?: AbortSignal } = {}): Promise<unknown> =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        signal?.addEventListener('abort', () => reject(signal.reason));
        set(resolve, delayMs, [value]);
      });
    const waitForLook = (value?: unknown): Promise<unknown> => wait(0, value);

    const functions = {
      setTimeout: (callback: Callback, delayMs: number, ...values: unknown[]) => set(callback, delayMs, values),
      setInterval: (callback: Callback, delayMs: number, ...values: unknown[]) => set(callback, delayMs, values, true),
      setImmediate: (callback: Callback, ...values: unknown[]) => set(callback, 0, values),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
    Object.assign(functions.setTimeout, { [promisify.custom]: wait });
    Object.assign(functions.setImmediate, { [promisify.custom]: waitForLook });
    replace(globalThis, functions);
    replace(timers, functions);
    replace(promises, {
      setTimeout: wait,
      setImmediate: waitForLook,
      async *setInterval(...given: Parameters<typeof wait>) {
        for (;;) yield await wait(...given);
      },
      scheduler: { wait, yield: waitForLook },
    });
    AbortSignal.timeout = (delayMs) => {
      const controller = new AbortController();
      set(() => controller.abort(new DOMException('The operation timed out', 'TimeoutError')), delayMs, []);
      return controller.signal;
    };
  }
}
