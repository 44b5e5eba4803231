// Checks the values chosen for a bot against the parameters that it declares.

import { printable } from '../../analysis/terminal/style.ts';
import { allows, type Parameters, type Values } from '../../sdk/parameters.ts';
import type { Entrant } from '../bots/build.ts';
import { formatTrialName } from '../bots/trial-name.ts';
import { UsageError } from '../errors.ts';

export function noteUnfitValues({ name, build }: Entrant, game: string, parameters: Parameters = {}): void {
  for (const [key, value] of Object.entries(build.values?.[game] ?? {}))
    if (!Object.hasOwn(parameters, key) || !allows(parameters[key], value))
      console.error(printable(`${name}: the tuned ${key} = ${value} does not fit its parameters, and is passed over`));
}

/** The bot with values chosen by hand, under a name that says so. */
export async function withParams(
  { name, build }: Entrant,
  game: string,
  params: Values = {},
  parameters: Parameters = {},
): Promise<Entrant> {
  if (Object.keys(params).length === 0) return { name, build };
  for (const [key, value] of Object.entries(params)) {
    if (!Object.hasOwn(parameters, key))
      throw new UsageError(
        `--param: ${name} has no parameter "${key}"; it has ${Object.keys(parameters).join(', ') || 'none'}`,
      );
    const { min, max, whole } = parameters[key];
    if (!allows(parameters[key], value))
      throw new UsageError(`--param: ${key} takes a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
  }
  const { withValues } = await import('../bots/values.ts');
  return {
    name: formatTrialName(name, params),
    build: withValues(build, { [game]: { ...build.values?.[game], ...params } }),
  };
}
