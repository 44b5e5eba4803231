import type { Usage } from './usage.ts';

/** What only our own processes can have inherited. One of these is enough. */
export interface FamilyMarks {
  /** Of sessions and process groups. */
  readonly leaders: readonly number[];
  /** The starts of entries in the environment. */
  readonly variables: readonly string[];
  /** The starts of paths of open files. */
  readonly pipes: readonly string[];
}

export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly isMarked: boolean;
}

/** `busy` is running or waiting for a core, `reading` is waiting for input, and `asleep` is waiting for anything else. */
export type Activity = 'busy' | 'reading' | 'asleep' | 'unknown';

/** What a POSIX system tells of its processes. */
export interface ProcessTable {
  /** Whether each look takes longer than a quick match. */
  readonly isSlow: boolean;
  /** The ids of all processes, or of none if that is slow. */
  snapshot(): ReadonlySet<number>;
  list(marks: FamilyMarks, except: ReadonlySet<number>): ProcessEntry[];
  /** Of a process and its descendants, or of one that has yet to start. */
  usage(pid: number | undefined): Usage;
  activity(pid: number | undefined): Activity;
}
