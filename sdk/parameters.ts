import { isWithin } from './text.ts';

/** A number that `sw-bench tune` may fit. */
export interface Parameter {
  /** Used until it has been tuned. */
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Whether only whole numbers make sense. */
  readonly whole?: boolean;
}

export type Parameters<Name extends string = string> = Readonly<Record<Name, Parameter>>;
export type Values<Name extends string = string> = Readonly<Record<Name, number>>;

const MAX_PARAMETERS = 100;

/** Checks a declaration that nothing has type-checked. */
export function asParameters(declared: unknown = {}): Parameters {
  if (typeof declared !== 'object' || declared === null || Array.isArray(declared))
    throw new TypeError('parameters must be an object, such as { reserve: { value: 5, min: 0, max: 20 } }');
  const entries: [string, Partial<Parameter> | null][] = Object.entries(declared);
  if (entries.length > MAX_PARAMETERS) throw new TypeError(`a bot may have ${MAX_PARAMETERS} parameters`);
  for (const [name, parameter] of entries) {
    if (!/^[A-Za-z]\w*$/.test(name))
      throw new TypeError(`the parameter "${name}" needs a name of letters, digits and _`);
    const { value, min, max, whole } = parameter ?? {};
    const isNumber = whole ? Number.isInteger : Number.isFinite;
    if (
      ![value, min, max].every(isNumber) ||
      !(Number(min) < Number(max)) ||
      !allows(parameter as Parameter, Number(value))
    )
      throw new TypeError(
        `the parameter ${name} needs a value from its min to its max, all ${whole ? 'whole ' : ''}numbers`,
      );
  }
  return declared as Parameters;
}

export const allows = (parameter: Parameter, value: number): boolean => isWithin(value, parameter);

/** Each parameter's chosen value, or else its declared one. A value chosen for an older range does not count. */
export function valuesOf(parameters: Parameters = {}, chosen: Values = {}): Values {
  const values: Record<string, number> = {};
  for (const name in parameters)
    values[name] = allows(parameters[name], chosen[name]) ? chosen[name] : parameters[name].value;
  // V8 turns an object that gains many keys one by one into a hash table. Its copy is quick to read again.
  return { ...values };
}

/** The same parameters, with these values in place of the declared ones. */
export function withDefaults(parameters: Parameters = {}, chosen: Partial<Values> = {}): Parameters {
  const values = Object.entries(valuesOf(parameters, chosen as Values));
  return Object.fromEntries(values.map(([name, value]) => [name, { ...parameters[name], value }]));
}
