import { playerAt } from '../../../sdk/rules.ts';
import { covers, type Disc } from './discs.ts';
import { brief, el, setText, tint } from './dom.ts';
import type { Session } from './session.ts';

/** From a planet's edge to the middle of its name. */
const NAME_PIXELS = 9;

/** A button over each planet, with its count, its name and the bots' notes on it. */
export class Labels {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly labels: readonly { button: HTMLElement; count: HTMLElement; notes: HTMLElement }[];

  constructor(session: Session) {
    this.session = session;
    this.labels = session.playback.planets.map(({ name }, id) => {
      const count = el('b');
      const notes = el('span', { class: 'notes' });
      const button = el('button', { class: 'planet', 'data-planet': id }, count, el('i', {}, `#${name}`), notes);
      // The stage handles pointers, since a press may as well begin a drag.
      button.onclick = ({ detail }) => detail === 0 && session.select(id);
      return { button, count, notes };
    });
    this.element = el('div', { class: 'labels' }, ...this.labels.map(({ button }) => button));
  }

  /** The discs come furthest first. */
  draw(discs: readonly Disc[]): void {
    const { session } = this;
    const { planets, frames } = session.playback;
    for (const [depth, { id, x, y, radius, scale, owner }] of discs.entries()) {
      const { button, count, notes } = this.labels[id];
      const ships = Math.floor(frames[session.frame].ships[id]);
      const isBehind = discs.some((other) => other.scale > scale && covers(other, { x, y }, 0));
      const isCramped = discs.some((other) => other.id !== id && covers(other, { x, y: y + radius + NAME_PIXELS }, 3));
      button.hidden = scale === 0;
      button.style.cssText = `translate:${x.toFixed(1)}px ${y.toFixed(1)}px;--radius:${radius.toFixed(1)}px;z-index:${depth}`;
      button.dataset.player = String(owner);
      button.ariaLabel = `Planet ${planets[id].name}: ${session.nameOf(owner)}, ${ships} ships`;
      button.ariaPressed = String(session.selected === id);
      button.classList.toggle('behind', isBehind);
      button.classList.toggle('cramped', isCramped);
      setText(count, brief(ships));
      const standing = session.notesOn(id);
      if (notes.textContent !== standing.map(({ text }) => text).join(''))
        notes.replaceChildren(...standing.map(({ seat, text }) => el('span', tint(playerAt(seat)), text)));
    }
  }
}
