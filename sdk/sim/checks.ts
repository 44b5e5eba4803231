// Nothing has type-checked a script's arguments. Each message here names the one that is wrong.

import { MAX_SEED } from '../random.ts';
import { describeRange, type Field, isWithin, quote } from '../text.ts';

export function refuse(name: string, expected: string, given: unknown): never {
  throw new TypeError(`${name} must be ${expected}, ${given === undefined ? 'but is missing' : `not ${show(given)}`}`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkNumber(name: string, value: unknown, range: Omit<Field, 'name'>): number {
  return typeof value === 'number' && isWithin(value, range) ? value : refuse(name, describeRange(range), value);
}

export const checkSeed = (seed: unknown): number => checkNumber('seed', seed, { min: 0, max: MAX_SEED, whole: true });

/** A misspelt field would otherwise be passed over in silence. */
export function checkFields<Value>(name: string, value: Value, fields: readonly string[]): Value {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    refuse(name, `an object with fields out of ${fields.join(', ')}`, value);
  for (const field in value)
    if (!fields.includes(field))
      throw new TypeError(`${name} has an unknown field ${quote(field)}; the fields are ${fields.join(', ')}`);
  return value;
}
