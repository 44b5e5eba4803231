import type { MatchView } from '../match-view.ts';
import { Chart } from './chart.ts';
import { Controls } from './controls.ts';
import { el } from './dom.ts';
import { ForkPanel } from './fork-panel.ts';
import { obeyKey } from './keys.ts';
import { LogPanel } from './log-panel.ts';
import { MapPanel } from './map-panel.ts';
import { PlanetPanel } from './planet-panel.ts';
import { Scoreboard } from './scoreboard.ts';
import { type Panel, ViewerState } from './state.ts';
import { StatusBar } from './status-bar.ts';

/** A tab that was hidden takes up where it left off. */
const MAX_STEP_MS = 250;

/** Draws only when something has changed, so a paused page costs nothing. */
export class Viewer {
  private readonly state: ViewerState;
  private readonly statusBar: StatusBar;
  private readonly panels: readonly Panel[];
  private readonly closed = new AbortController();
  private request: number | undefined = undefined;
  private drawnAtMs: number | undefined = undefined;

  constructor(host: HTMLElement, match: MatchView, live = false) {
    const state = new ViewerState(match, live);
    const map = new MapPanel(state);
    this.state = state;
    this.statusBar = new StatusBar(state);
    const main = [new Scoreboard(state), this.statusBar, map, new Controls(state, () => map.resetCamera())];
    const charts = [new Chart(state, 'ships', 'Ships'), new Chart(state, 'growth', 'Growth')];
    const side = [new PlanetPanel(state), new LogPanel(state), new ForkPanel(state)];
    this.panels = [...main, ...charts, ...side];
    const elements = (panels: readonly Panel[]): HTMLElement[] => panels.map(({ element }) => element);
    const groups = [el('div', { class: 'charts' }, ...elements(charts)), el('aside', {}, ...elements(side))];
    host.replaceChildren(el('div', { class: 'viewer' }, ...elements(main), ...groups));
    addEventListener('keydown', (event) => obeyKey(event, state, map), { signal: this.closed.signal });
    state.onChange = () => {
      this.request ??= requestAnimationFrame((nowMs) => this.draw(nowMs));
    };
    for (const panel of this.panels) panel.load?.();
    state.onChange();
  }

  /** A live match has grown. */
  update(match: MatchView): void {
    this.state.load(match);
    for (const panel of this.panels) panel.load?.();
  }

  /** No more of a live match will come, for the reason that the notice gives. */
  endLive(notice: string): void {
    this.state.live = false;
    this.statusBar.announce(notice);
    this.state.onChange();
  }

  close(): void {
    this.state.onChange = () => {};
    cancelAnimationFrame(this.request ?? 0);
    this.closed.abort();
    for (const panel of this.panels) panel.close?.();
  }

  private draw(nowMs: number): void {
    const { state } = this;
    const isWaiting = state.live && state.following && state.atEnd;
    const moves = state.playing && !isWaiting;
    this.request = undefined;
    if (moves) state.advance(Math.min(MAX_STEP_MS, nowMs - (this.drawnAtMs ?? nowMs)));
    this.drawnAtMs = moves && state.playing ? nowMs : undefined;
    for (const panel of this.panels) panel.draw();
  }
}
