// A long path, or a name with many values in it, would widen every table that it is in.

import { shortNames } from '../short-names.ts';
import { printable } from './style.ts';

const LONGEST_NAME = 18;
/** A class's key would be as long as its table, and say the same. */
const MAX_OBVIOUS_KEYS = 4;

/** Formats a report with each long name of a bot replaced, under a key that gives those in full. */
export function formatWithAliases<Report>(
  report: Report,
  names: readonly string[],
  format: (report: Report) => string,
): string {
  const short = shortNames(names, LONGEST_NAME);
  const aliases = new Map(names.flatMap((name, index) => (name === short[index] ? [] : [[name, short[index]]])));
  if (aliases.size === 0) return format(report);
  const key = [...aliases]
    .filter(([name, alias]) => aliases.size <= MAX_OBVIOUS_KEYS || !name.includes(alias))
    .map(([name, alias]) => printable(`${alias} is ${name}`));
  return [key.join('\n'), format(renamed(report, aliases) as Report)].filter(Boolean).join('\n\n');
}

function renamed(value: unknown, aliases: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string') return aliases.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => renamed(each, aliases));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, renamed(each, aliases)]));
}
