// Checks the values chosen for a bot against the parameters that it declares.

import { printable } from '../../analysis/terminal/style.ts';
import { allows, type Parameter, type Parameters, type Values } from '../../sdk/parameters.ts';
import type { Entrant, Entry } from '../bots/build.ts';
import { formatTrialName } from '../bots/trial-name.ts';
import { UsageError } from '../errors.ts';

const told = new Set<string>();

function tellOnce(note: string): void {
  if (!told.has(note)) console.error(printable(note));
  told.add(note);
}

/** Without this, an edit to a declared value would seem to change nothing. */
function noteTunedValues({ name, build, tunedFile }: Entry, game: string, parameters: Parameters): void {
  for (const [key, value] of Object.entries(build.values?.[game] ?? {})) {
    const passOver = (reason: string): void =>
      tellOnce(`${name}: the tuned ${key} = ${value} is passed over: ${reason}`);
    if (!Object.hasOwn(parameters, key)) passOver('there is no such parameter');
    else if (!allows(parameters[key], value)) passOver(`it takes ${rangeOf(parameters[key])}`);
    else if (tunedFile) tellOnce(`The values in ${tunedFile} replace the declared ones.`);
  }
}

const rangeOf = ({ min, max, whole }: Parameter): string => `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;

/** The bot as it plays this game. If values were chosen by hand, its name says so. */
export async function withParams(
  entry: Entry,
  game: string,
  parameters: Parameters = {},
  chosen?: Values,
): Promise<Entrant> {
  const { name, build } = entry;
  const params = { ...entry.params, ...chosen };
  noteTunedValues(entry, game, parameters);
  if (Object.keys(params).length === 0) return { name, build };
  for (const [key, value] of Object.entries(params)) {
    if (!Object.hasOwn(parameters, key))
      throw new UsageError(
        `--param: ${name} has no parameter "${key}"; it has ${Object.keys(parameters).join(', ') || 'none'}`,
      );
    if (!allows(parameters[key], value)) throw new UsageError(`--param: ${key} takes ${rangeOf(parameters[key])}`);
  }
  const { withValues } = await import('../bots/values.ts');
  return {
    name: formatTrialName(name, params),
    build: withValues(build, { [game]: { ...build.values?.[game], ...params } }),
  };
}
