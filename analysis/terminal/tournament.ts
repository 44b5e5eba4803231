import { DRAW } from '../record.ts';
import type { TournamentReport } from '../reports/tournament.ts';
import { formatInterval, signed } from './numbers.ts';
import { formatRun } from './run.ts';
import { paint, printable } from './style.ts';
import { table } from './table.ts';

const NOTE = "Numbered columns give the row's mean score against that bot.\nElo counts wins, not their size.";

export function formatTournament(report: TournamentReport): string {
  const { ratings, pairings } = report;
  const head = ['', 'bot', 'Elo', '95% interval', 'mean', ...ratings.map((_, place) => String(place + 1))];
  const rows = ratings.map(({ name, rating, ci95, mean, against }, place) => [
    place + 1,
    printable(name),
    paint('bold', signed(rating, 0)),
    formatInterval(ci95, 0, signed),
    mean.toFixed(1),
    ...against.map((score) => (score === null ? '-' : paint(score < DRAW ? 'red' : 'green', score.toFixed(1)))),
  ]);
  const close = ratings
    .slice(1)
    .flatMap((next, place) => (ratings[place].clearOfNext ? [] : [`${ratings[place].name} and ${next.name}`]));
  const caution = close.length === 0 ? '' : printable(`Too close to rank: ${close.join('; ')}.`);
  const sections =
    ratings.length === 0
      ? ['Too few matches for ratings.']
      : [table(head, rows, 'rl'.padEnd(head.length, 'r')), caution, paint('dim', NOTE)];
  return formatRun(report, 'Tournament', sections, pairings);
}
