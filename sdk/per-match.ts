import type { World } from './api.ts';
import { WorldView } from './view/world.ts';

/**
 * A bot's memory. Call it once, outside `think`. The result gives each world its own state, made at its first use, so
 * the bot can also play in simulations and tests, in any number of seats at once.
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
  return (world) => WorldView.stateOf(world, key);
}
