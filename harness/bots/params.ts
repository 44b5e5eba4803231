// Checks the values chosen for a bot against the parameters that it declares.

import { allows, type Parameter, type Parameters, type Values } from '../../sdk/parameters.ts';
import type { Entry, NamedBot } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { withValues } from './values.ts';
import { formatVariantName } from './variant-name.ts';

/** Without this, an edit to a declared value would seem to change nothing. */
export function tunedValueNotices(
  { name, build, tunedFile }: Entry,
  game: string,
  parameters: Parameters = {},
): string[] {
  const notices = Object.entries(build.values?.[game] ?? {}).flatMap(([key, value]) => {
    const passedOver = `${name}: the tuned ${key} = ${value} is passed over`;
    if (!Object.hasOwn(parameters, key)) return `${passedOver}: there is no such parameter`;
    if (!allows(parameters[key], value)) return `${passedOver}: it takes ${rangeOf(parameters[key])}`;
    return tunedFile ? `The values in ${tunedFile} replace the declared ones.` : [];
  });
  return [...new Set(notices)];
}

const rangeOf = ({ min, max, whole }: Parameter): string => `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;

/** The bot as it plays this game. If values were chosen by hand, its name says so. */
export function withParams(entry: Entry, game: string, parameters: Parameters = {}, chosen?: Values): NamedBot {
  const { name, build } = entry;
  const params = { ...entry.params, ...chosen };
  if (Object.keys(params).length === 0) return { name, build };
  for (const [key, value] of Object.entries(params)) {
    if (!Object.hasOwn(parameters, key))
      throw new UsageError(
        `--param: ${name} has no parameter "${key}"; it has ${Object.keys(parameters).join(', ') || 'none'}`,
      );
    if (!allows(parameters[key], value)) throw new UsageError(`--param: ${key} takes ${rangeOf(parameters[key])}`);
  }
  return {
    name: formatVariantName(name, params),
    build: withValues(build, { [game]: { ...build.values?.[game], ...params } }),
  };
}
