import type { Interval } from '../interval.ts';
import type { LeftOut, Rating, TournamentReport } from '../reports/tournament.ts';
import { shortNames } from '../short-names.ts';
import { formatInterval, signed } from '../terminal/numbers.ts';
import { MAX_NAME_LENGTH } from '../viewer/match-view.ts';
import { type Content, html, type Markup } from './markup.ts';
import { crossTable, pairingSections } from './pairings.ts';
import { botName, gauge, plain, section, table } from './parts.ts';
import { scores } from './scores.ts';

export function tournamentSections({ ratings, pairings, leftOut }: TournamentReport, viewCommand: string): Content {
  if (ratings.length === 0)
    return [html`<p>Too few matches for ratings.</p>`, leftOutSection(leftOut), scores(pairings)];
  const labels = shortNames(
    ratings.map(({ name }) => name),
    MAX_NAME_LENGTH,
  );
  return [
    ratingsSection(ratings, labels),
    leftOutSection(leftOut),
    section(
      'Cross table',
      html`<p>Each row's mean score against each bot. The columns are in the order of the rows. <span class="screen">A score leads to that pairing's matches.</span></p>`,
      crossTable(ratings, pairings, labels),
    ),
    pairingSections(pairings, viewCommand),
  ];
}

function leftOutSection(leftOut: readonly LeftOut[]): Content {
  const cards = leftOut.map(
    ({ name, cause }) =>
      html`<article class="card fault"><h3>${botName(name)}</h3><pre>${plain(cause)}</pre></article>`,
  );
  return (
    cards.length > 0 && section('Left out', html`<p>These did not build or start, so they played no match.</p>`, cards)
  );
}

function ratingsSection(ratings: readonly Rating[], labels: readonly string[]): Markup {
  const reach =
    1.1 * Math.max(1, ...ratings.flatMap(({ rating, ci95 }) => [rating, ...ci95].map((elo) => Math.abs(elo ?? 0))));
  const scale: Interval = [-reach, reach];
  const tied = ratings.map(({ clearOfNext }, place) => !clearOfNext && place + 1 < ratings.length);
  const hasFaults = ratings.some(({ faults }) => faults > 0);
  const rows = ratings.map(({ rank, name, rating, ci95, mean, faults }, place) => [
    html`${rank}. ${botName(labels[place])}${tied[place] && '*'}${labels[place] !== name && html`<small>${botName(name)}</small>`}`,
    html`<b>${signed(rating, 0)}</b>`,
    gauge(rating, [ci95[0] ?? -reach, ci95[1] ?? reach], scale, 0),
    formatInterval(ci95, 0, signed),
    mean.toFixed(1),
    ...(hasFaults ? [html`<span class="${faults > 0 && 'bad'}">${faults}</span>`] : []),
  ]);
  return section(
    'Ratings',
    table(['bot', 'Elo', '', '95% interval', 'mean score', ...(hasFaults ? ['faults'] : [])], rows, 'ratings'),
    html`<p>Elo counts wins, not their size. ${tied.includes(true) && '* Too close to the next to rank.'}</p>`,
  );
}
