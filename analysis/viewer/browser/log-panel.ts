import { formatTick } from '../../time.ts';
import { el, tint } from './dom.ts';
import { type LogEntry, logEntries } from './log-entries.ts';
import { LongList } from './long-list.ts';
import type { Panel, ViewerState } from './state.ts';

/** The log, which scrolls with the match. A click on a row, or Enter, goes to its moment; Up and Down go row by row. */
export class LogPanel implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly search = el('input', { type: 'search', placeholder: 'Filter', 'aria-label': 'Filter the log' });
  private readonly list = new LongList((index) => this.makeRow(index));
  private entries: readonly LogEntry[] = [];
  /** The entry that the user went to, or else the latest that is past. -1 before the first. */
  private current = -1;
  private isPicked = false;

  constructor(state: ViewerState) {
    this.state = state;
    this.element = el('section', { class: 'log' }, el('h2', {}, 'Log', this.search), this.list.element);
    this.search.oninput = () => {
      this.load();
      this.list.element.scrollTop = 0;
      [this.current, this.isPicked] = [-1, false];
      state.onChange();
    };
  }

  load(): void {
    const wanted = this.search.value.toLowerCase();
    const before = this.entries;
    this.entries = logEntries(this.state).filter(({ text }) => text.toLowerCase().includes(wanted));
    const changed = this.entries.findIndex(
      ({ tick, text }, at) => before[at]?.tick !== tick || before[at].text !== text,
    );
    const unchanged = changed < 0 ? this.entries.length : changed;
    if (this.current >= unchanged) [this.current, this.isPicked] = [-1, false];
    this.list.resize(this.entries.length, unchanged);
  }

  draw(): void {
    const { entries, state } = this;
    this.isPicked &&= entries[this.current].tick === state.position.tick;
    const current = this.isPicked ? this.current : entries.findLastIndex(({ tick }) => tick <= state.tick);
    if (current !== this.current && entries.length > 0) this.list.reveal(Math.max(0, current));
    this.current = current;
    for (const [index, row] of this.list.rows()) this.mark(row, index);
  }

  close(): void {
    this.list.close();
  }

  private makeRow(index: number): HTMLElement {
    const { tick, player, text, kind } = this.entries[index];
    const time = el('time', {}, formatTick(this.state.game, tick));
    const row = el('div', { class: `row ${kind}`, role: 'button', ...tint(player) }, time, el('bdi', {}, text));
    row.onclick = () => this.pick(index);
    row.onkeydown = (event) => {
      const next = { Enter: index, ArrowUp: index - 1, ArrowDown: index + 1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      if (this.entries[next] === undefined) return;
      this.list.reveal(next).focus();
      this.pick(next);
    };
    this.mark(row, index);
    return row;
  }

  /** Tab stops at one row only, or there would be no getting past the log. */
  private mark(row: HTMLElement, index: number): void {
    row.classList.toggle('future', this.entries[index].tick > this.state.tick);
    row.classList.toggle('latest', index === this.current);
    row.tabIndex = index === Math.max(0, this.current) ? 0 : -1;
  }

  private pick(index: number): void {
    const { tick, planet } = this.entries[index];
    [this.current, this.isPicked] = [index, true];
    this.state.pauseAt(tick);
    this.state.select(planet ?? this.state.selected);
  }
}
