// Finds and ends all that a process has started. Killing its process group is not enough: `timeout` leaves the group,
// `setsid` leaves the session, and a double fork leaves no trace of the parent.

import { basename, join } from 'node:path';
import type { FamilyMarks, ProcessEntry } from './process-entry.ts';
import { processTable } from './process-table.ts';

/** Both take their uniqueness from the scratch folder's name. */
export const markOf = (scratch: string): string => basename(scratch).replaceAll('-', '_');
export const pipePrefix = (scratch: string): string => join(scratch, 'pipe-');

const SLOW_LOOK_EVERY_MS = 500;

let lookedAt = Number.NEGATIVE_INFINITY;
const awaitingLook: string[] = [];

/** Where looking is slow, quick matches share one look for whatever has left their process groups. */
export function endFamily(marks: FamilyMarks, strangers: ReadonlySet<number>): void {
  const look = (sought: FamilyMarks): void => {
    killFamily(sought, strangers);
    lookedAt = performance.now();
  };
  if (!processTable.isSlow || performance.now() - lookedAt > SLOW_LOOK_EVERY_MS) {
    look(marks);
    return;
  }
  for (const leader of marks.leaders) kill(-leader);
  if (awaitingLook.length === 0)
    setTimeout(() => look({ leaders: [], variables: awaitingLook.splice(0), pipes: [] }), SLOW_LOOK_EVERY_MS).unref();
  awaitingLook.push(...marks.variables);
}

/** `strangers` were there before it started, and need no look. */
export function killFamily(marks: FamilyMarks, strangers: ReadonlySet<number> = new Set()): void {
  const seen = new Set([...strangers, process.pid]);
  const family = new Set<number>();
  // One of them may fork between the look and the kill.
  for (let isFirst = true; ; isFirst = false) {
    const entries = processTable.list(marks, seen);
    for (const { pid } of entries) seen.add(pid);
    const found = addRelatives(family, entries);
    if (isFirst) for (const leader of marks.leaders) kill(-leader);
    for (const pid of found) kill(pid);
    if (found.every((pid) => marks.leaders.includes(pid))) return;
  }
}

function addRelatives(family: Set<number>, entries: readonly ProcessEntry[]): number[] {
  const found = entries.filter(({ pid, parent, isMarked }) => !family.has(pid) && (isMarked || family.has(parent)));
  for (const { pid } of found) family.add(pid);
  return found.length === 0 ? [] : [...found.map(({ pid }) => pid), ...addRelatives(family, entries)];
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
