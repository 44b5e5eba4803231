// A second line of defence. A bot's code shows whether it can reach a built-in, unless it spells the way there at run
// time. So after each job the worker looks at the built-ins that it relies on.

import { ForecastView } from '../../../sdk/view/forecast.ts';
import { PlanetView } from '../../../sdk/view/planet.ts';
import { WorldView } from '../../../sdk/view/world.ts';

/** All worlds share their methods, and a function can be given properties. */
const SDK_METHODS = [WorldView, PlanetView, ForecastView]
  .flatMap(({ prototype }) => Object.values(Object.getOwnPropertyDescriptors(prototype)))
  .flatMap(({ value }) => (typeof value === 'function' ? [value] : []));
const CLASSES = [Object, Function, Array, String, Number, Boolean, Map, Set, RegExp, Error, Promise];
const WATCHED: readonly object[] = [
  Math,
  JSON,
  Object.getPrototypeOf([].values()),
  ...[Int32Array, Uint8Array, Float32Array, Float64Array],
  ...SDK_METHODS,
  ...CLASSES.flatMap((each) => [each, each.prototype]),
];

// Taken before any bot runs. For the same reason, the loops below call no method.
const { getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;

function snapshot(): unknown[] {
  const values: unknown[] = [ownKeys(globalThis).length];
  for (let index = 0; index < WATCHED.length; index++) {
    const keys = ownKeys(WATCHED[index]);
    values[values.length] = isExtensible(WATCHED[index]);
    for (let at = 0; at < keys.length; at++) {
      const property = getOwnPropertyDescriptor(WATCHED[index], keys[at]) as PropertyDescriptor;
      values[values.length] = property.get ?? property.value;
    }
  }
  return values;
}

let expected: readonly unknown[] = [];

export function rememberBuiltIns(): void {
  expected = snapshot();
}

export function builtInsChanged(): boolean {
  const found = snapshot();
  for (let index = 0; index < found.length; index++) if (!is(found[index], expected[index])) return true;
  return found.length !== expected.length;
}
