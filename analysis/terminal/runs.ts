import { paint, printable } from './style.ts';
import { table } from './table.ts';

export interface ListedRun {
  readonly run: string;
  readonly command: string;
  readonly startedAt: string;
  readonly game: string;
  readonly seed: number;
  readonly bots: readonly { readonly name: string; readonly hash: string }[];
  readonly played: number;
  readonly plannedInAll: number;
  readonly state: 'finished' | 'running' | 'interrupted';
  readonly headline: string;
}

const MOST_NAMED = 3;
/** Laying out a table takes time that grows faster than its length. */
const MOST_LISTED = 200;
const HASH_SHOWN = 6;

export function formatRuns(runs: readonly ListedRun[], folder: string): string {
  if (runs.length === 0) return `There are no runs in ${printable(folder)}.`;
  const rows = runs.slice(-MOST_LISTED).map(({ run, command, game, bots, played, plannedInAll, state, headline }) => {
    const [first, ...others] = bots;
    const names = others.slice(0, MOST_NAMED).map(({ name }) => name);
    if (others.length > MOST_NAMED) names.push(`${others.length - MOST_NAMED} more`);
    const version = first.name.includes('@') ? first.name : `${first.name}@${first.hash.slice(0, HASH_SHOWN)}`;
    const result = state === 'finished' ? printable(headline) : paint('yellow', `${state}, of ${plannedInAll}`);
    return [...[run, command, game, version, names.join(', ')].map(printable), played, result];
  });
  const listing = table(['run', 'command', 'game', 'bot', 'with', 'matches', 'result'], rows, 'lllllrl');
  return runs.length > MOST_LISTED ? `${listing}\nThese are the newest of ${runs.length}; --json lists all.` : listing;
}
