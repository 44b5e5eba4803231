import { DRAW } from '../record.ts';
import { hasRepeats, type OpponentSummary } from '../summary.ts';
import { formatInterval } from '../terminal/numbers.ts';
import { counted, grouped } from '../terminal/style.ts';
import { html, type Markup } from './markup.ts';
import { botName, gauge, percentAlong, section, toneOf } from './parts.ts';

/** A card for each pairing: its mean score, the interval, and the histogram. */
export function scores(summaries: readonly OpponentSummary[]): Markup {
  const cards = summaries.filter(({ matches }) => matches > 0).map(scoreCard);
  return section(
    'Scores',
    cards.length > 0 ? html`<div class="cards">${cards}</div>` : html`<p>No match has finished.</p>`,
  );
}

export function scoreCard(summary: OpponentSummary): Markup {
  const { bot, name, mean, ci95, wins, draws, losses, sampleSize } = summary;
  return html`<article class="card">
<h3><small>${botName(bot)} against</small> ${botName(name)}</h3>
<p><b class="mean ${toneOf(ci95, DRAW)}">${(mean ?? DRAW).toFixed(1)}</b> 95% interval ${formatInterval(ci95)}</p>
${gauge(mean ?? DRAW, ci95, [0, 100], DRAW)}
${histogram(summary)}
<p>${counted(wins, 'win')} · ${counted(draws, 'draw')} · ${counted(losses, 'loss', 'losses')}</p>
${hasRepeats(summary) && html`<p>Matches repeat, so they count as ${counted(sampleSize, 'distinct pair')}.</p>`}
</article>`;
}

function histogram({ histogram: bins }: OpponentSummary): Markup {
  const most = Math.max(...bins.map(({ matches }) => matches));
  const bars = bins.map(
    ({ from, to, matches }) =>
      html`<div class="${toneOf([from, to], DRAW)}"><span>${matches > 0 && grouped(matches)}</span><i style="--height:${percentAlong(matches, [0, most])}"></i><small>${from === to ? from : `${from}–${to}`}</small></div>`,
  );
  return html`<div class="histogram" role="group" aria-label="Matches by score">${bars}</div>`;
}
