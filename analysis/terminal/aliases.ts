// A long path, or a name with many values in it, would widen every table that it is in.

import { shortName } from '../viewer/match-view.ts';
import { printable } from './style.ts';

const LONGEST_NAME = 18;
const LONGEST_STEM = 12;

/** A name's end, without any values in brackets. */
export const stemOf = (name: string): string => shortName(name.replace(/(?<=.)\[.*\]$/, ''), LONGEST_STEM);

/** Formats a report with each long name of a bot replaced, under a key that gives those in full. */
export function formatWithAliases<Report>(
  report: Report,
  names: readonly string[],
  format: (report: Report) => string,
): string {
  const long = [...new Set(names)].filter((name) => [...name].length > LONGEST_NAME);
  if (long.length === 0) return format(report);
  const aliases = new Map(long.map((name, index) => [name, `${stemOf(name)}#${index + 1}`]));
  const key = [...aliases].map(([name, alias]) => printable(`${alias} is ${name}`));
  return `${key.join('\n')}\n\n${format(renamed(report, aliases) as Report)}`;
}

function renamed(value: unknown, aliases: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string') return aliases.get(value) ?? value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => renamed(each, aliases));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, renamed(each, aliases)]));
}
