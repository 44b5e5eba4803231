import { NEUTRAL, playerAt } from '../../../sdk/rules.ts';
import { formatTick, momentOf } from '../../time.ts';
import { shortName } from '../show.ts';
import { el, setText, tint } from './dom.ts';
import type { Panel, Session } from './session.ts';

interface Entry {
  readonly tick: number;
  readonly player: number;
  readonly text: string;
  /** What its row shows, if that is the text with a name shortened. */
  readonly brief?: string;
  readonly kind: 'printed' | 'noted' | 'event';
  readonly planet?: number;
}

/** As the style sheet has it. Rows are all this high, so that only those in sight need exist. */
const ROW_PIXELS = 22;
const LONGEST_NAME = 18;

/** What the bots printed and noted, and what happened, at their game times. A click goes to that moment. */
export class Journal implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly search = el('input', { type: 'search', placeholder: 'Filter', 'aria-label': 'Filter the log' });
  private readonly rows = el('div', { class: 'rows' });
  private readonly window = el('div', { class: 'window' }, this.rows);
  private readonly fork = el('code');
  private readonly forkAt = el('span');
  private readonly observer = new ResizeObserver(() => this.follow());
  private entries: readonly Entry[] = [];
  /** How many entries are past. */
  private past = -1;

  constructor(session: Session) {
    this.session = session;
    const fork = el('p', { class: 'fork' }, 'To play on from here', this.fork);
    this.element = el('section', { class: 'journal' }, el('h2', {}, 'Log', this.search), this.window, fork);
    this.window.onscroll = () => this.drawRows();
    this.observer.observe(this.window);
    this.search.oninput = () => {
      this.load();
      session.onChange();
    };
  }

  load(): void {
    const wanted = this.search.value.toLowerCase();
    this.entries = entriesOf(this.session).filter(({ text }) => text.toLowerCase().includes(wanted));
    this.rows.style.height = `${this.entries.length * ROW_PIXELS}px`;
    this.past = -1;
    // Each word is a box, since a line would otherwise break at an option's hyphens.
    const words = this.session.show.forkCommand?.split(' ').flatMap((word) => [el('span', {}, word), ' ']);
    this.fork.replaceChildren(...(words ? [...words, this.forkAt] : []));
  }

  draw(): void {
    const { tick, frame, game, playback } = this.session;
    const moment = Number(momentOf(game, playback.frames[frame].tick).toFixed(2));
    setText(this.forkAt, `--at ${moment}`);
    const past = this.entries.findLastIndex((entry) => entry.tick <= tick) + 1;
    if (past === this.past) return;
    this.past = past;
    this.follow();
  }

  close(): void {
    this.observer.disconnect();
  }

  /** Scrolls to the present if that is out of sight. */
  private follow(): void {
    const { scrollTop, clientHeight } = this.window;
    const now = this.past * ROW_PIXELS;
    const lowest = clientHeight - 2 * ROW_PIXELS;
    if (now < scrollTop + ROW_PIXELS || now > scrollTop + lowest) this.window.scrollTop = now - lowest;
    this.drawRows();
  }

  private drawRows(): void {
    const { session } = this;
    const first = Math.floor(this.window.scrollTop / ROW_PIXELS);
    const inSight = this.entries.slice(first, first + 2 + this.window.clientHeight / ROW_PIXELS);
    const rows = inSight.map(({ tick, player, text, brief, kind, planet }, index) => {
      const when = first + index >= this.past ? 'future' : first + index === this.past - 1 ? 'latest' : 'past';
      const time = el('time', {}, formatTick(session.game, tick));
      const row = el(
        'div',
        { class: `row ${kind} ${when}`, title: text, ...tint(player) },
        time,
        el('bdi', {}, brief ?? text),
      );
      // Not a click, since rows are replaced as the match plays.
      row.onmousedown = () => {
        session.pauseAt(tick);
        session.select(planet ?? session.selected);
      };
      return row;
    });
    this.rows.style.paddingTop = `${first * ROW_PIXELS}px`;
    this.rows.replaceChildren(...rows);
  }
}

function entriesOf(session: Session): Entry[] {
  const { planets, frames, announcements } = session.playback;
  const naming = (player: number, line: (name: string) => string): Pick<Entry, 'text' | 'brief'> => {
    const name = session.nameOf(player);
    return { text: line(name), brief: line(shortName(name, LONGEST_NAME)) };
  };
  const captures = session.course.captures.map(({ frame, planet, player, from }): Entry => {
    const words = naming(from, (name) => `takes #${planets[planet].name}${from === NEUTRAL ? '' : ` from ${name}`}`);
    return { tick: frames[frame].tick, player, planet, kind: 'event', ...words };
  });
  const losses = session.course.losses.map(({ frame, planet, from }): Entry => {
    const text = `loses #${planets[planet].name}, which turns neutral`;
    return { tick: frames[frame].tick, player: from, planet, kind: 'event', text };
  });
  const announced = announcements.map(({ tick, seat, text }): Entry => {
    const player = seat === undefined ? NEUTRAL : playerAt(seat);
    return {
      tick,
      player,
      kind: 'event',
      ...naming(player, (name) => (seat === undefined ? text : `${name} ${text}`)),
    };
  });
  const remarks = session.show.remarks
    .filter(({ text }) => text !== '')
    .map(({ tick, seat, text, planet }): Entry => {
      const player = playerAt(seat);
      if (planet === undefined) return { tick, player, kind: 'printed', text };
      return { tick, player, planet, kind: 'noted', text: `#${planets[planet].name} ${text}` };
    });
  return [...captures, ...losses, ...remarks, ...announced].sort((a, b) => a.tick - b.tick);
}
