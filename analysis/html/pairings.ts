// A tournament's cross table, and the pairings that its cells lead to.

import { DRAW } from '../record.ts';
import type { Rating } from '../reports/tournament.ts';
import type { OpponentSummary } from '../summary.ts';
import { countedMatches } from '../terminal/style.ts';
import { type Content, html, type Markup } from './markup.ts';
import { botName, command, toneOf } from './parts.ts';
import { scoreCard } from './scores.ts';

const MAX_LISTED_MATCHES = 200;
const NAME_PIXELS = 170;
const CELL_PIXELS = 44;

/** `labels` name the rows, and columns are numbered as they are. Where they do not fit, each row's cells wrap under its name. */
export function crossTable(
  ratings: readonly Rating[],
  pairings: readonly OpponentSummary[],
  labels: readonly string[],
): Markup {
  const indexes = new Map(pairings.map(({ bot, name }, index) => [JSON.stringify([bot, name].sort()), index]));
  const rows = ratings.map(({ rank, name, against }, row) => {
    const cells = against.map((score, column) => {
      if (score === null) return html`<td data-column="${ratings[column].rank}"></td>`;
      const other = ratings[column].name;
      const pairing = 1 + (indexes.get(JSON.stringify([name, other].sort())) ?? 0);
      const heat = Math.abs(score - DRAW).toFixed(0);
      return html`<td data-column="${ratings[column].rank}"><a href="#pairing-${pairing}" title="against ${labels[column]}" class="${toneOf([score, score], DRAW)}" style="--heat:${heat}%">${score.toFixed(1)}</a></td>`;
    });
    return html`<tr><th scope="row">${rank}. ${botName(labels[row])}</th>${cells}</tr>`;
  });
  const head = ratings.map(({ name, rank }) => html`<th title="${name}">${rank}</th>`);
  return html`<div class="framed cross" id="cross" style="--table-width:${NAME_PIXELS + CELL_PIXELS * ratings.length}px"><table><thead><tr><td></td>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** Each is hidden until a link leads to it. `viewCommand` shows a match of the run, once it is given `--match`. */
export function pairingSections(pairings: readonly OpponentSummary[], viewCommand: string): Content {
  return pairings.map((summary, index) => {
    const { bot, name, scores } = summary;
    const buttons = scores.slice(0, MAX_LISTED_MATCHES).map((score, match) => {
      const number = match * pairings.length + index + 1;
      return html`<button data-match="${number}" class="${toneOf([score, score], DRAW)}"${match === 0 && html` aria-pressed="true"`}>${score}</button>`;
    });
    return html`<section class="pairing" id="pairing-${index + 1}">
<h2>${botName(bot)} against ${botName(name)}</h2>
<div class="cards">${scoreCard(summary)}<article class="card">
<p>The scores of ${botName(bot)} in ${scores.length > buttons.length && `the first ${buttons.length} of `}${countedMatches(scores.length)}. Pick one, and run its command to watch it.</p>
<div class="match-scores">${buttons}</div>${command(`${viewCommand} --match ${index + 1}`)}
</article></div><a href="#cross">Back to the cross table</a></section>`;
  });
}
