import type { LogEntry } from '../model/transcript.ts';

/**
 * A program's output arrives in pieces of any size, which this joins into lines, each with its line end and the time at
 * which it began. Notes pass through. It stops soon after `enough` lines.
 */
export function wholeLines(log: readonly LogEntry[], enough = Infinity): LogEntry[] {
  const lines: { time: number; text: string }[] = [];
  let unfinished: { text: string } | undefined;
  for (const entry of log) {
    if (lines.length > enough) break;
    if (entry.planet !== undefined) lines.push(entry);
    else
      for (const piece of entry.text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
        const line = unfinished ?? lines[lines.push({ time: entry.time, text: '' }) - 1];
        line.text += piece;
        unfinished = piece.endsWith('\n') ? undefined : line;
      }
  }
  return lines;
}
