import { gameOf } from '../../sdk/games/index.ts';
import { DRAW } from '../record.ts';
import { troublesOf } from '../reports/team-totals.ts';
import type { LeftOut, Rating, TournamentReport } from '../reports/tournament.ts';
import { formatInterval, signed } from './numbers.ts';
import { formatRun } from './run.ts';
import { indent, paint, printable } from './style.ts';
import { fits, table } from './table.ts';
import { formatTrouble } from './troubles.ts';

const CROSS_NOTE = "Numbered columns give the row's mean score against each bot, in row order.";
const ELO_NOTE = 'Elo counts wins, not their size.';
/** Of a compiler's complaints. */
const CAUSE_LINES = 8;

export function formatTournament(report: TournamentReport): string {
  const { ratings, pairings, leftOut } = report;
  const troubles = [...new Set(pairings.flatMap(({ bot, name }) => [bot, name]))].flatMap((team) =>
    troublesOf(team, pairings).map(({ opponents, ...trouble }) =>
      formatTrouble(gameOf(report), team, opponents.length > 1 ? `${opponents.length} bots` : opponents[0], trouble),
    ),
  );
  const results = ratings.length === 0 ? ['Too few matches for ratings.'] : ratingSections(ratings);
  return formatRun(report, 'Tournament', [...results, ...leftOut.map(formatLeftOut), ...troubles], []);
}

/** The cross table stands beside the ratings if there is room, or else below them. */
function ratingSections(ratings: readonly Rating[]): string[] {
  const hasFaults = ratings.some(({ faults }) => faults > 0);
  const head = ['', 'bot', 'Elo', '95% interval', 'mean', ...(hasFaults ? ['faults'] : [])];
  const rows = ratings.map(({ rank, name, rating, ci95, mean, faults }) => [
    rank,
    printable(name),
    paint('bold', signed(rating, 0)),
    formatInterval(ci95, 0, signed),
    mean.toFixed(1),
    ...(hasFaults ? [faults > 0 ? paint('red', String(faults)) : faults] : []),
  ]);
  const withScores = (columns: number, digits: number): string =>
    table(
      [...head.slice(0, columns), ...ratings.map(({ rank }) => String(rank))],
      rows.map((row, place) => [
        ...row.slice(0, columns),
        ...ratings[place].against.map((score) => cell(score, digits)),
      ]),
      (columns > 1 ? 'rl' : 'r').padEnd(columns + ratings.length, 'r'),
    );
  const caution = tooClose(ratings);
  const notes = paint('dim', `${CROSS_NOTE}\n${ELO_NOTE}`);
  const whole = withScores(head.length, 1);
  if (fits(whole)) return [whole, caution, notes];
  const alone = table(head, rows, 'rl'.padEnd(head.length, 'r'));
  const cross = [withScores(2, 0), withScores(1, 0)].find(fits);
  const elsewhere = paint(
    'dim',
    `${ELO_NOTE}\n"sw-bench report -o FILE.html" has the cross table, which is too wide here.`,
  );
  return [alone, caution, ...(cross ? [cross, notes] : [elsewhere])];
}

const cell = (score: number | null, digits: number): string =>
  score === null ? '-' : paint(score < DRAW ? 'red' : 'green', score.toFixed(digits));

/** By name, or by rank if the names need more than a line. */
function tooClose(ratings: readonly Rating[]): string {
  const places = [...ratings.keys()].filter((place) => place + 1 < ratings.length && !ratings[place].clearOfNext);
  const sentence = (pairs: number[], label: (place: number) => string | number): string =>
    printable(`Too close to rank: ${pairs.map((place) => `${label(place)} and ${label(place + 1)}`).join('; ')}.`);
  if (places.length === 0) return '';
  const named = sentence(places, (place) => ratings[place].name);
  if (fits(named)) return named;
  // A shared rank shows in the table already.
  const apart = places.filter((place) => ratings[place].rank !== ratings[place + 1].rank);
  if (apart.length === 0) return '';
  return sentence(apart, (place) => ratings[place].rank).replace(/(.{50,78};) /g, '$1\n');
}

function formatLeftOut({ name, cause }: LeftOut): string {
  const lines = cause.split('\n').filter((line) => line.trim() !== '');
  const more = lines.length > CAUSE_LINES ? ['… "sw-bench check" gives the rest'] : [];
  return `${paint('red', 'Left out')}: ${printable(`${name}\n${indent([...lines.slice(0, CAUSE_LINES), ...more].join('\n'))}`)}`;
}
