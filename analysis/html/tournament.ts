import type { Interval } from '../interval.ts';
import { DRAW } from '../record.ts';
import type { TournamentReport } from '../reports/tournament.ts';
import { formatInterval, signed } from '../terminal/numbers.ts';
import { type Content, html } from './markup.ts';
import { gauge, section, table, toneOf } from './parts.ts';
import { scores } from './scores.ts';

export function tournamentSections({ ratings, pairings }: TournamentReport): Content {
  if (ratings.length === 0) return [html`<p>Too few matches for ratings.</p>`, scores(pairings)];
  const reach =
    1.1 * Math.max(1, ...ratings.flatMap(({ rating, ci95 }) => [rating, ...ci95].map((elo) => Math.abs(elo ?? 0))));
  const scale: Interval = [-reach, reach];
  const tied = ratings.map(({ clearOfNext }, place) => !clearOfNext && place + 1 < ratings.length);
  const rated = ratings.map(({ name, rating, ci95, mean }, place) => [
    html`${place + 1}. <bdi>${name}</bdi>${tied[place] && '*'}`,
    html`<b>${signed(rating, 0)}</b>`,
    gauge(rating, [ci95[0] ?? -reach, ci95[1] ?? reach], scale, 0),
    formatInterval(ci95, 0, signed),
    mean.toFixed(1),
  ]);
  const crossed = ratings.map(({ name, against }) => [
    name,
    ...against.map(
      (score) =>
        score !== null &&
        html`<span class="${toneOf([score, score], DRAW)}" style="--heat:${Math.abs(score - DRAW).toFixed(0)}%">${score.toFixed(1)}</span>`,
    ),
  ]);
  return [
    section(
      'Ratings',
      table(['bot', 'Elo', '', '95% interval', 'mean score'], rated, 'ratings'),
      tied.includes(true) && html`<p>* Too close to the next to rank.</p>`,
    ),
    section(
      'Cross table',
      table(['', ...ratings.map(({ name }) => name)], crossed, 'cross'),
      html`<p>Each row's mean score against each column. Elo counts wins, not their size.</p>`,
    ),
    scores(pairings),
  ];
}
