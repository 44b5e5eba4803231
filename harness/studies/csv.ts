import { appendFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { faultOf } from '../../analysis/record.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { sidesOf } from '../model/teams.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { setupsOf } from './reading.ts';

const COLUMNS = ['match', 'bot', 'opponent', 'seed', 'map', 'seat', 'score', 'time', 'fault', 'opponent_fault'];
const MAX_FIGURES = 1000;
const ROWS_AT_ONCE = 2000;

/** A row for each match. */
export function writeCsv(run: StoredRun, path: string): void {
  const { pairings } = run.withMatches().manifest;
  const bots = sidesOf(run.manifest);
  const { tickLength } = gameOf(run.manifest).rules;
  const setup = setupsOf(run);
  const { figures, matches } = survey(run);

  writeFileSync(path, formatCsv([[...COLUMNS, ...figures.map((name) => `figure:${name}`)]]));
  const rows: unknown[][] = [];
  let index = 0;
  run.read((record) => {
    // A run under way may have grown since the survey.
    if (index === matches) return;
    const { ours, theirs } = pairings[record.pairing];
    const own = new Map(record.figures && Object.entries(record.figures));
    rows.push([
      index + 1,
      bots[ours[0]].name,
      bots[theirs[0]].name,
      record.seed,
      setup(index++).map?.file,
      record.seat + 1,
      record.score,
      Math.round(1000 * record.ticks * tickLength) / 1000,
      faultOf(record, 'ours')?.kind,
      faultOf(record, 'theirs')?.kind,
      ...figures.map((name) => own.get(name)),
    ]);
    if (rows.length === ROWS_AT_ONCE || index === matches) appendFileSync(path, format(rows.splice(0)));
  });
}

const format = (rows: unknown[][]): string => stringify(rows, { escape_formulas: true });

/** The byte-order mark makes spreadsheets read names as UTF-8. */
export const formatCsv = (rows: unknown[][]): string => `\ufeff${format(rows)}`;

function survey(run: StoredRun): { figures: string[]; matches: number } {
  const names = new Set<string>();
  const { records } = run.read(({ figures }) => {
    for (const name in figures) names.add(name);
    if (names.size > MAX_FIGURES)
      throw new UsageError(`the bot recorded figures under more than ${MAX_FIGURES} names, which is too many columns`);
  });
  return { figures: [...names], matches: records };
}
