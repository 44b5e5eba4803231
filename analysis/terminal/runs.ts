import { gameOf } from '../../sdk/games/index.ts';
import { shortNames } from '../short-names.ts';
import { oneLine, paint, printable } from './style.ts';
import { GAP, screenWidth, table, widthOf } from './table.ts';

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

/** Laying out a table takes time that grows faster than its length. */
const MAX_LISTED = 200;
const LONGEST_NAME = 12;
const HASH_SHOWN = 6;
const SHORT_ID = 6;
const HEAD = ['run', 'command', 'bot', 'with', 'matches', 'result'];
const ELASTIC = ['with', 'result'].map((title) => HEAD.indexOf(title));
const MIN_ROOM = 8;

/** The end of an id finds its run too, and lets a command fit on a line of a report. */
export const shortId = (id: string): string => id.slice(-SHORT_ID);

export function formatRuns(runs: readonly ListedRun[], folder: string): string {
  if (runs.length === 0) return `There are no runs in ${printable(folder)}.`;
  const listed = runs.slice(-MAX_LISTED);
  const [head, ...rows] = fittedTable(listed.map(rowOf)).split('\n');
  const headings = listed.map((run) => `${run.startedAt.slice(0, 10)}, ${gameOf(run).title}`);
  const lines = rows.flatMap((row, at) => [
    ...(headings[at] === headings[at - 1] ? [] : [paint('bold', headings[at])]),
    listed[at].state === 'finished' ? row : paint('yellow', row),
  ]);
  if (runs.length > MAX_LISTED) lines.push(`These are the newest of ${runs.length}; --json lists all.`);
  return [head, ...lines].join('\n');
}

function rowOf({ run, command, bots, played, plannedInAll, state, headline }: ListedRun): string[] {
  const [first, ...others] = bots;
  const [stem] = shortNames([first.name.replace(/(?<=.)(@\w+)?(\[.*\])?$/, '')], LONGEST_NAME);
  const version = `${stem}@${first.hash.slice(0, HASH_SHOWN)}`;
  const result = state === 'finished' ? headline : `${state}, of ${plannedInAll}`;
  const opponents = others.map(({ name }) => name).join(',');
  return [shortId(run), command, version, opponents, String(played), result].map(oneLine);
}

/** The elastic columns are cut, in their order, until the table fits. */
function fittedTable(rows: readonly string[][]): string {
  const widths = HEAD.map((title, column) => Math.max(title.length, ...rows.map((row) => widthOf(row[column]))));
  for (const column of ELASTIC) {
    const excess = widths.reduce((sum, width) => sum + GAP.length + width) - screenWidth();
    if (excess > 0) widths[column] = Math.max(Math.min(MIN_ROOM, widths[column]), widths[column] - excess);
  }
  const cut = (text: string, column: number): string =>
    widthOf(text) > widths[column] ? `${[...text].slice(0, widths[column] - 1).join('')}…` : text;
  return table(
    HEAD,
    rows.map((row) => row.map(cut)),
    'llllrl',
  );
}
