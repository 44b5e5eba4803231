import type { Game } from '../../sdk/games/game.ts';
import type { OpponentSummary, TroubleSummary } from '../summary.ts';
import { counted, countedMatches } from '../terminal/style.ts';
import { describeTrouble, nameTrouble } from '../terminal/troubles.ts';
import { type Content, html } from './markup.ts';
import { botName, command, plain, section } from './parts.ts';

interface Occurrence extends TroubleSummary {
  readonly culprit: string;
  readonly opponent: string;
}

/** One card for each bot and kind of trouble, however many opponents it had it against. */
export function faults(game: Game, summaries: readonly OpponentSummary[]): Content {
  const groups = new Map<string, Occurrence[]>();
  for (const { bot, name, troubles } of summaries)
    for (const trouble of troubles) {
      const [culprit, opponent] = trouble.by === 'bot' ? [bot, name] : [name, bot];
      const key = `${trouble.kind} ${culprit}`;
      groups.set(key, [...(groups.get(key) ?? []), { ...trouble, culprit, opponent }]);
    }
  const cards = [...groups.values()].map((group) => {
    const [{ culprit, opponent, kind, seed, example, command: line }] = group;
    const total = (field: 'times' | 'matches'): number => group.reduce((sum, each) => sum + each[field], 0);
    const others = group.length > 1 && ` and ${counted(group.length - 1, 'other')}`;
    return html`<article class="card fault">
<h3>${botName(culprit)}: <span class="bad">${plain(nameTrouble(kind, total('times')))}</span> <small>in ${countedMatches(total('matches'))} against ${botName(opponent)}${others}, first with seed ${seed}</small></h3>
<pre>${describeTrouble(game, kind, example)}</pre>${command(line)}
</article>`;
  });
  return summaries.length > 0 && section('Faults', cards.length > 0 ? cards : html`<p>None.</p>`);
}
