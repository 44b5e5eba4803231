import type { World } from './api.ts';
import { WorldView } from './view/world.ts';

/**
 * A bot's memory. Call it once, outside `think`. The result gives each world its own state, made at its first use, so
 * the bot can also play in simulations and tests, in any number of seats at once.
 *
 * A clone of a match gets a copy of the state if it is plain data: objects, arrays, Maps, Sets and planets. A state that
 * holds a function or an instance of a class is made afresh instead.
 *
 * ```ts
 * const memoryOf = perMatch((world) => ({ home: world.mine[0], attacks: 0 }));
 * // In think:
 * memoryOf(world).attacks++;
 * ```
 */
export function perMatch<State>(create: (world: World) => State): (world: World) => State {
  if (typeof create !== 'function')
    throw new TypeError('perMatch needs a function that makes the state, such as perMatch(() => ({ attacks: 0 }))');
  // Two calls with one function are still two memories.
  const key = (world: World): State => create(world);
  return (world) => WorldView.memoryOf(world).stateOf(world, key);
}
