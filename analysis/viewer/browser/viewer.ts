import type { Show } from '../show.ts';
import { Chart } from './chart.ts';
import { el } from './dom.ts';
import { Inspector } from './inspector.ts';
import { Journal } from './journal.ts';
import { obeyKey } from './keys.ts';
import { Scoreboard } from './scoreboard.ts';
import { type Panel, Session } from './session.ts';
import { Stage } from './stage.ts';
import { Transport } from './transport.ts';

/** A tab that was hidden takes up where it left off. */
const LONGEST_STEP_MS = 250;

/** Draws only when something has changed, so a paused page costs nothing. */
export class Viewer {
  private readonly session: Session;
  private readonly panels: readonly Panel[];
  private readonly closed = new AbortController();
  private request: number | undefined = undefined;
  private drawnAtMs: number | undefined = undefined;

  constructor(host: HTMLElement, show: Show) {
    const session = new Session(show);
    const stage = new Stage(session);
    this.session = session;
    this.panels = [
      new Scoreboard(session),
      stage,
      new Transport(session),
      new Chart(session, 'ships', 'Ships'),
      new Chart(session, 'growth', 'Growth'),
      new Inspector(session),
      new Journal(session),
    ];
    const [scoreboard, , transport, ships, growth, inspector, journal] = this.panels.map(({ element }) => element);
    const charts = el('div', { class: 'charts' }, ships, growth);
    const side = el('aside', {}, inspector, journal);
    host.replaceChildren(el('div', { class: 'viewer' }, scoreboard, stage.element, transport, charts, side));
    addEventListener('keydown', (event) => obeyKey(event, session, stage), { signal: this.closed.signal });
    session.onChange = () => {
      this.request ??= requestAnimationFrame((nowMs) => this.draw(nowMs));
    };
    this.update(show);
  }

  update(show: Show): void {
    this.session.load(show);
    for (const panel of this.panels) panel.load?.();
  }

  close(): void {
    this.session.onChange = () => {};
    cancelAnimationFrame(this.request ?? 0);
    this.closed.abort();
    for (const panel of this.panels) panel.close?.();
  }

  private draw(nowMs: number): void {
    const { session } = this;
    this.request = undefined;
    if (session.playing) session.advance(Math.min(LONGEST_STEP_MS, nowMs - (this.drawnAtMs ?? nowMs)));
    this.drawnAtMs = session.playing ? nowMs : undefined;
    for (const panel of this.panels) panel.draw();
  }
}
