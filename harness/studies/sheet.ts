import type { Rating, TournamentReport } from '../../analysis/reports/tournament.ts';
import { roundedOutwards, signed } from '../../analysis/terminal/numbers.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { formatCsv } from './csv.ts';
import { readRun, reportOf } from './reading.ts';
import { tournamentKind } from './tournament.ts';

/** A spreadsheet's cell should be readable at a glance, and a compiler may complain for pages. */
const MAX_CAUSE_CHARACTERS = 500;

// Whole numbers only, since a spreadsheet that expects a decimal comma takes 12.5 for a date.
const COLUMNS: Readonly<Record<string, (team: Rating) => string | number | null>> = {
  rank: ({ rank }) => rank,
  team: ({ name }) => name,
  rating: ({ rating }) => Number(signed(rating, 0)),
  rating_low: ({ ci95 }) => roundedOutwards(ci95, 0)[0],
  rating_high: ({ ci95 }) => roundedOutwards(ci95, 0)[1],
  points: ({ points }) => points,
  matches: ({ matches }) => matches,
  wins: ({ wins }) => wins,
  draws: ({ draws }) => draws,
  losses: ({ losses }) => losses,
  faults: ({ faults }) => faults,
  cause: ({ faultCause }) => faultCause,
};

/** A finished tournament as CSV, with a row for each team: the best first, and last those that were left out. */
export function sheetOf(run: StoredRun): string {
  const { command } = run.manifest;
  if (command !== 'tournament')
    throw new UsageError(`--sheet is for a tournament, and ${run.id} is a run of ${command}`);
  const { ratings, leftOut, resume }: TournamentReport = reportOf(readRun(run, tournamentKind));
  // Nothing in a sheet would show that marks were given on half a tournament.
  if (resume !== null) throw new UsageError(`the tournament has not finished. If it has stopped, run: ${resume}`);
  const titles = Object.keys(COLUMNS);
  const absent = leftOut.map(
    ({ name, cause }): Record<string, string> => ({
      team: name,
      cause: `left out: ${cause.replace(/\s+/g, ' ').slice(0, MAX_CAUSE_CHARACTERS)}`,
    }),
  );
  return formatCsv([
    titles,
    ...ratings.map((team) => titles.map((title) => COLUMNS[title](team))),
    ...absent.map((cells) => titles.map((title) => cells[title])),
  ]);
}
