// A failure in a few words, for a list of many.

import { oneLine } from './style.ts';

const NAMES_AN_ERROR = /(Exception|Error)\b|\berror\b|\bERROR\b/;
const PLACE = /^\s*at .*?([^\s(:]+:\d+)/;

/** Its first line, and from the output below that, the error and its place. */
export function briefCause(text: string): string {
  const [first, ...rest] = text.split('\n').filter((line) => line.trim() !== '');
  const output = rest.filter((line) => line !== 'Its last output:').map((line) => line.replace(/^\| /, ''));
  const errors = output.filter((line) => NAMES_AN_ERROR.test(line) && !PLACE.test(line));
  // Python quotes the line that raised the error before it names it.
  const error = errors.find((line) => !/^\s/.test(line)) ?? errors[0];
  const place = output.map((line) => PLACE.exec(line)?.[1]).find(Boolean);
  const isLog = output.length < rest.length;
  const details = error ? [error] : place ? [] : isLog ? output.slice(-1) : output;
  const said = details.join(' ').replace(/^\s*(Exception in thread ".*?" (\w+\.)*)?/, '');
  const cause = said === '' ? (first ?? '') : `${first.replace(/:$/, '')}: ${said}`;
  return oneLine(place ? `${cause} (${place})` : cause).replace(/ +/g, ' ');
}

/** Breaks a line at its spaces where it can. What does not fit in `maxLines` is cut off. */
export function wrapped(text: string, width: number, maxLines: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'gu')) ?? [];
  if (lines.length <= maxLines) return lines;
  return [...lines.slice(0, maxLines - 1), `${[...lines[maxLines - 1]].slice(0, width - 1).join('')}…`];
}
