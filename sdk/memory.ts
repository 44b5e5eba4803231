import type { World } from './api.ts';

type Create = (world: World) => unknown;

/** Copies of a memory's states, which still hold the planets of `world`. */
export interface SavedMemory {
  readonly world: World;
  readonly states: ReadonlyMap<Create, unknown>;
}

/** What `perMatch` keeps for one world, by the function that made it. */
export class Memory {
  /** How often a state has been handed out, and so may have changed. */
  uses = 0;
  /** What a clone's memory starts from. It is copied again only if the clone uses its memory. */
  inherited: SavedMemory | undefined = undefined;
  private states: Map<Create, unknown> | undefined = undefined;

  stateOf<State>(world: World, create: (world: World) => State): State {
    this.uses++;
    this.states ??= new Map();
    if (this.inherited !== undefined) this.inherit(this.inherited, world);
    const known = this.states.get(create);
    if (known !== undefined || this.states.has(create)) return known as State;
    const state = create(world);
    this.states.set(create, state);
    return state;
  }

  save(world: World): SavedMemory | undefined {
    return this.states === undefined ? this.inherited : { world, states: copyStates(this.states, world, world) };
  }

  private inherit(saved: SavedMemory, world: World): void {
    this.states = copyStates(saved.states, saved.world, world);
    this.inherited = undefined;
  }
}

/** Thrown for what may hide data that cannot be copied: a function, or an instance of a class. */
const NOT_PLAIN = Symbol('not plain data');

/** Leaves out the states that are not plain data. */
function copyStates(states: ReadonlyMap<Create, unknown>, from: World, to: World): Map<Create, unknown> {
  let copies = new Map<unknown, unknown>(from.planets.map((planet) => [planet, to.planets[planet.id]]));
  copies.set(from, to).set(from.forecast, to.forecast);
  const copied = new Map<Create, unknown>();
  for (const [create, state] of states) {
    const before = new Map(copies);
    try {
      copied.set(create, deepCopy(state, copies));
    } catch (error) {
      if (error !== NOT_PLAIN) throw error;
      copies = before;
    }
  }
  return copied;
}

/** `copies` holds what has been copied so far, so that shared parts stay shared, and cycles end. */
function deepCopy(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === 'function') throw NOT_PLAIN;
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const copy = shellOf(value);
  copies.set(value, copy);
  if (Array.isArray(copy)) {
    for (let index = 0; index < copy.length; index++)
      if (typeof copy[index] !== 'number') copy[index] = deepCopy(copy[index], copies);
  } else if (copy instanceof Map)
    for (const [key, item] of value as Map<unknown, unknown>) copy.set(deepCopy(key, copies), deepCopy(item, copies));
  else if (copy instanceof Set) for (const item of value as Set<unknown>) copy.add(deepCopy(item, copies));
  else if (!ArrayBuffer.isView(copy))
    for (const [key, item] of Object.entries(value)) (copy as Record<string, unknown>)[key] = deepCopy(item, copies);
  return copy;
}

/** A container of the same kind, for `deepCopy` to fill. */
function shellOf(value: object): object {
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype) return { ...value };
  if (prototype === null) return Object.create(null);
  if (prototype === Array.prototype) return (value as unknown[]).slice();
  if (prototype === Map.prototype) return new Map();
  if (prototype === Set.prototype) return new Set();
  if (ArrayBuffer.isView(value) && 'slice' in value) return Int8Array.prototype.slice.call(value);
  throw NOT_PLAIN;
}
