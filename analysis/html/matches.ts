import { gameOf } from '../../sdk/games/index.ts';
import { DRAW, type MatchRecord } from '../record.ts';
import { formatEnd } from '../time.ts';
import { firstTeamShare, historyOf } from '../viewer/history.ts';
import type { MatchView } from '../viewer/match-view.ts';
import { html, type Markup } from './markup.ts';
import { botName, toneOf } from './parts.ts';

export interface EmbeddedMatch {
  readonly view: MatchView;
  readonly record: MatchRecord;
  /** As `--match` takes it. */
  readonly number: number;
  /** The short names of the record's own side and of its opponent. */
  readonly sides: readonly string[];
}

const POINTS = 100;

/** A link that opens the page's `index`th match. Its score and its picture, a share of all ships over time, are the subject's. */
export function matchCard(
  { view, record, sides }: EmbeddedMatch,
  index: number,
  subject: 'own bot' | 'winner',
): Markup {
  const isTurned = subject === 'winner' && record.score < DRAW;
  const [seat, score] = isTurned ? [1 - record.seat, 100 - record.score] : [record.seat, record.score];
  const game = gameOf(view.playback);
  const { playback, caption } = view;
  const { ships } = historyOf(game.rules, playback);
  const teams = record.seat === 0 ? sides : sides.toReversed();
  const points = Array.from({ length: POINTS + 1 }, (_, point) => {
    const frame = Math.round((point * (playback.frames.length - 1)) / POINTS);
    const share = firstTeamShare(ships.map((series) => series[frame]));
    return `${point},${(100 * (seat === 0 ? 1 - share : share)).toFixed(1)}`;
  }).join(' ');
  return html`<a class="card match" href="#watch-${index + 1}">
<span class="title"><b class="${toneOf([score, score], DRAW)}">${score}</b><span><span data-player="${seat + 1}">${botName(teams[seat])}</span> against <span data-player="${2 - seat}">${botName(teams[1 - seat])}</span></span><span class="watch">Watch</span></span>
<svg viewBox="0 0 ${POINTS} 100" preserveAspectRatio="none" aria-hidden="true">
<polygon data-player="${2 - seat}" points="0,0 ${points} ${POINTS},0"/><polygon data-player="${seat + 1}" points="0,100 ${points} ${POINTS},100"/><polyline points="${points}"/>
</svg>
<small>${caption} · ends ${formatEnd(game, playback.endTick)}</small>
</a>`;
}
