import type { MatchRecord } from '../record.ts';

export const worseFirst = (a: MatchRecord, b: MatchRecord): number => a.score - b.score || a.ticks - b.ticks;
