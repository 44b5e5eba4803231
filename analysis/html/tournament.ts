import type { Interval } from '../interval.ts';
import type { Rating, TournamentReport } from '../reports/tournament.ts';
import { formatInterval, signed } from '../terminal/numbers.ts';
import { type Content, html, type Markup } from './markup.ts';
import { crossTable, pairingSections } from './pairings.ts';
import { botName, gauge, section, table } from './parts.ts';
import { scores } from './scores.ts';

export function tournamentSections({ ratings, pairings }: TournamentReport, viewCommand: string): Content {
  if (ratings.length === 0) return [html`<p>Too few matches for ratings.</p>`, scores(pairings)];
  return [
    ratingsSection(ratings),
    section(
      'Cross table',
      html`<p>Each row's mean score against each numbered bot. <span class="screen">A score leads to that pairing's matches.</span></p>`,
      crossTable(ratings, pairings),
    ),
    pairingSections(pairings, viewCommand),
  ];
}

function ratingsSection(ratings: readonly Rating[]): Markup {
  const reach =
    1.1 * Math.max(1, ...ratings.flatMap(({ rating, ci95 }) => [rating, ...ci95].map((elo) => Math.abs(elo ?? 0))));
  const scale: Interval = [-reach, reach];
  const tied = ratings.map(({ clearOfNext }, place) => !clearOfNext && place + 1 < ratings.length);
  const rows = ratings.map(({ name, rating, ci95, mean }, place) => [
    html`${place + 1}. ${botName(name)}${tied[place] && '*'}`,
    html`<b>${signed(rating, 0)}</b>`,
    gauge(rating, [ci95[0] ?? -reach, ci95[1] ?? reach], scale, 0),
    formatInterval(ci95, 0, signed),
    mean.toFixed(1),
  ]);
  return section(
    'Ratings',
    table(['bot', 'Elo', '', '95% interval', 'mean score'], rows, 'ratings'),
    html`<p>Elo counts wins, not their size. ${tied.includes(true) && '* Too close to the next to rank.'}</p>`,
  );
}
