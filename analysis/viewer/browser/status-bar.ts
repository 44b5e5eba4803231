import { playerAt } from '../../../sdk/rules.ts';
import { teamNames } from '../match-view.ts';
import { COLOUR_NAMES } from '../palette.ts';
import { button, el, setText } from './dom.ts';
import type { Panel, ViewerState } from './state.ts';

/** Above the map: where the match comes from, its result, and how a live one stands. */
export class StatusBar implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly caption = el('p', { class: 'caption' });
  private readonly status = el('p', { class: 'status', role: 'status' });
  private readonly notice = el('p', { class: 'notice', role: 'alert' });
  private readonly backToLive: HTMLElement;

  constructor(state: ViewerState) {
    this.state = state;
    this.backToLive = button('Go live', () => state.follow());
    this.element = el('div', { class: 'status-bar' }, this.status, this.backToLive, this.caption, this.notice);
  }

  announce(notice: string): void {
    setText(this.notice, notice);
  }

  load(): void {
    setText(this.caption, `${this.state.game.title} · ${this.state.match.caption}`);
  }

  draw(): void {
    const { live, following, atEnd, playback } = this.state;
    const { status } = this;
    const score = playback.result?.score ?? 50;
    // The style sheet keeps room for the result, so that nothing moves when it appears.
    status.dataset.result = live ? '' : this.result();
    status.dataset.player = String(score === 50 ? 0 : playerAt(score > 50 ? 0 : 1));
    status.classList.toggle('live', live && following);
    if (live) setText(status, following ? 'Live' : 'Behind the live match');
    else setText(status, atEnd ? status.dataset.result : '');
    this.backToLive.hidden = !live || following;
  }

  private result(): string {
    const { result } = this.state.playback;
    if (result === undefined) return 'The record stops here, before the end of the match';
    const { score, exact } = result;
    if (score === 50) return exact ? 'A draw' : 'About level';
    const side = score > 50 ? 0 : 1;
    const teams = teamNames(this.state.names);
    const colour = teams[0] === teams[1] ? ` (${COLOUR_NAMES[playerAt(side)]})` : '';
    const most = Math.max(score, 100 - score);
    return `${teams[side]}${colour} won, ${exact ? '' : 'about '}${most} to ${100 - most}`;
  }
}
