// Gives every Node from 18 on the language's newer built-ins, so a bot that plays here also plays on an older judge.
// They come from core-js, which takes some milliseconds to load. So it is loaded only when a bot first touches one.

import { createRequire } from 'node:module';

/** Lies beside whichever built script holds this code. `tools/polyfills.ts` makes it. */
export const POLYFILLS_FILE = 'polyfills.cjs';

const iteratorPrototype: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const typedArrayPrototype: object = Object.getPrototypeOf(Int8Array.prototype);

/** Each row has an object, what core-js calls it, and its members that Node 18 lacks. */
export const NEWER_BUILT_INS: readonly (readonly [owner: object, module: string, members: string])[] = [
  [Array, 'array', 'fromAsync'],
  [Array.prototype, 'array', 'toReversed toSorted toSpliced with'],
  [typedArrayPrototype, 'typed-array', 'toReversed toSorted with'],
  [Object, 'object', 'groupBy'],
  [Map, 'map', 'groupBy'],
  [Map.prototype, 'map', 'getOrInsert getOrInsertComputed'],
  [WeakMap.prototype, 'weak-map', 'getOrInsert getOrInsertComputed'],
  [Set.prototype, 'set', 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'],
  [globalThis, 'iterator', 'Iterator'],
  [iteratorPrototype, 'iterator', 'map filter take drop flatMap reduce toArray forEach some every find'],
  [String.prototype, 'string', 'isWellFormed toWellFormed'],
  [Promise, 'promise', 'withResolvers try'],
  [Math, 'math', 'f16round sumPrecise'],
  [RegExp, 'regexp', 'escape'],
  [Error, 'error', 'isError'],
];

type Member = readonly [owner: object, name: string];

/** `aroundLoad` is for a caller that must know when the built-ins change. */
export function addMissingBuiltIns(aroundLoad = (load: () => void): void => load()): void {
  const members = NEWER_BUILT_INS.flatMap(([owner, , names]) => names.split(' ').map((name): Member => [owner, name]));
  const standIns = new Set<unknown>();

  const load = (): void => {
    const found = members.map(([owner, name]) => Object.getOwnPropertyDescriptor(owner, name));
    members.forEach(([owner, name], at) => void (standIns.has(found[at]?.get) && Reflect.deleteProperty(owner, name)));
    createRequire(import.meta.url)(`./${POLYFILLS_FILE}`);
    // core-js also replaces what it finds fault with, be that Node's own or the bot's.
    members.forEach(([owner, name], at) => {
      const own = found[at];
      if (own && !standIns.has(own.get)) Reflect.defineProperty(owner, name, own);
    });
  };

  let isLoaded = false;
  for (const [owner, name] of members) {
    if (name in owner) continue;
    const get = (): unknown => {
      if (isLoaded) return undefined;
      isLoaded = true;
      aroundLoad(load);
      return Reflect.get(owner, name);
    };
    function set(this: object, value: unknown): void {
      Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
    }
    standIns.add(get);
    Object.defineProperty(owner, name, { get, set, configurable: true });
  }
}
