import type { Game } from '../../sdk/games/game.ts';
import { troublesOf } from '../reports/team-totals.ts';
import type { OpponentSummary } from '../summary.ts';
import { countedMatches } from '../terminal/style.ts';
import { describeTrouble, nameTrouble } from '../terminal/troubles.ts';
import { type Content, html } from './markup.ts';
import { botName, command, plain, section } from './parts.ts';

/** One card for each bot and kind of trouble, however many opponents it had it against. */
export function faults(game: Game, summaries: readonly OpponentSummary[]): Content {
  const bots = new Set(summaries.flatMap(({ bot, name }) => [bot, name]));
  const cards = [...bots].flatMap((bot) =>
    troublesOf(bot, summaries).map(({ kind, times, matches, opponents, seed, example, command: line }) => {
      const against = opponents.length > 1 ? `${opponents.length} bots` : botName(opponents[0]);
      return html`<article class="card fault">
<h3>${botName(bot)}: <span class="bad">${plain(nameTrouble(kind, times))}</span> <small>in ${countedMatches(matches)} against ${against}, first with seed ${seed}</small></h3>
<pre>${describeTrouble(game, kind, example)}</pre>${command(line)}
</article>`;
    }),
  );
  return summaries.length > 0 && section('Faults', cards.length > 0 ? cards : html`<p>None.</p>`);
}
