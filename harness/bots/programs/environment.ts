import { valuesOf } from '../../../sdk/parameters.ts';
import type { ProgramBuild } from '../../model/build.ts';

/** How a program gets the values of its parameters. */
export function parameterVariables({ parameters, values }: ProgramBuild, game: string): Record<string, string> {
  const entries = Object.entries(valuesOf(parameters, values?.[game]));
  return Object.fromEntries(entries.map(([name, value]) => [`SW_BENCH_PARAM_${name}`, String(value)]));
}
