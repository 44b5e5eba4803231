import { playerAt } from '../../../sdk/rules.ts';
import { COLOURS } from '../palette.ts';
import { covers, type Disc, type Pen } from './discs.ts';
import { brief, el, setText, tint } from './dom.ts';
import { type Box, type LabelLayout, nearestIn, type Size } from './label-layout.ts';
import type { ViewerState } from './state.ts';

const NAME_FONT_PIXELS = 10;
/** A digit's width, as a share of its font's size. */
const DIGIT_WIDTH = 0.66;
/** A label further than this from its planet is joined to it by a line. */
const LEADER_PIXELS = 8;

interface Label {
  readonly button: HTMLElement;
  readonly count: HTMLElement;
  readonly name: HTMLElement;
  readonly notes: HTMLElement;
  /** The notes as they were last drawn, and their size. */
  noted: Size & { readonly key: string };
}

const sizeOf = (text: string, fontPixels: number): Size => ({
  width: text.length * DIGIT_WIDTH * fontPixels + 2,
  height: fontPixels + 1,
});

/** A button over each planet, with its count, its name and the bots' notes on it. */
export class Labels {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly pen: Pen;
  private readonly labels: readonly Label[];

  constructor(state: ViewerState, pen: Pen) {
    this.state = state;
    this.pen = pen;
    this.labels = state.playback.planets.map((planet, id) => {
      const [count, name, notes] = [el('b'), el('i', {}, `#${planet.name}`), el('span', { class: 'notes' })];
      const button = el('button', { class: 'planet', 'data-planet': id }, count, name, notes);
      // The map handles pointers, since a press may as well begin a drag.
      button.onclick = ({ detail }) => detail === 0 && state.select(id);
      return { button, count, name, notes, noted: { key: '', width: 0, height: 0 } };
    });
    this.element = el('div', { class: 'labels' }, ...this.labels.map(({ button }) => button));
  }

  /** The discs come furthest first. Counts get their places first, then names, and then notes. */
  draw(discs: readonly Disc[], layout: LabelLayout, map: Size): void {
    const isInSight = ({ x, y, scale }: Disc): boolean =>
      scale > 0 && x > 0 && x < map.width && y > 0 && y < map.height;
    for (const [depth, disc] of discs.entries()) this.drawButton(disc, depth, isInSight(disc));
    const nearestFirst = discs.filter(isInSight).reverse();
    const displaced = nearestFirst.filter((disc) => !this.placeCount(disc, (size) => layout.on(disc, size)));
    for (const disc of displaced) this.placeCount(disc, (size) => layout.beside(disc, size, 'above'));
    for (const disc of nearestFirst) {
      const { name } = this.labels[disc.id];
      this.put(name, disc, layout.beside(disc, sizeOf(name.textContent ?? '', NAME_FONT_PIXELS), 'below'));
    }
    for (const disc of nearestFirst) this.placeNotes(disc, layout);
  }

  private drawButton({ id, x, y, radius, scale, owner }: Disc, depth: number, isLabelled: boolean): void {
    const { state } = this;
    const { button, count } = this.labels[id];
    const { name, ships } = state.position.planets[id];
    button.hidden = scale === 0;
    button.style.cssText = `translate:${x.toFixed(1)}px ${y.toFixed(1)}px;--radius:${radius.toFixed(1)}px;z-index:${depth}`;
    button.dataset.player = String(owner);
    button.ariaLabel = `Planet ${name}: ${state.nameOf(owner)}, ${Math.floor(ships)} ships`;
    button.ariaPressed = String(state.selected === id);
    button.classList.toggle('unlabelled', !isLabelled);
    setText(count, brief(ships));
  }

  private placeCount(disc: Disc, find: (size: Size) => Box | undefined): boolean {
    const { count } = this.labels[disc.id];
    const fontPixels = Math.max(10, Math.min(24, 0.68 * disc.radius));
    // Room for two digits at least, so that labels do not jump about as small counts change.
    const box = find(sizeOf((count.textContent ?? '').padStart(2), fontPixels));
    count.style.fontSize = `${fontPixels.toFixed(1)}px`;
    this.put(count, disc, box);
    return box !== undefined;
  }

  /** Notes for which there is no room leave a mark on the planet. Its panel has them in full. */
  private placeNotes(disc: Disc, layout: LabelLayout): void {
    const label = this.labels[disc.id];
    const { button, notes } = label;
    const standing = this.state.notesOn(disc.id);
    const key = standing.map(({ seat, text }) => `${seat} ${text}`).join('\n');
    if (key !== label.noted.key) {
      notes.replaceChildren(...standing.map(({ seat, text }) => el('span', tint(playerAt(seat)), text)));
      label.noted = { key, width: notes.offsetWidth + 2, height: notes.offsetHeight + 2 };
    }
    const box = key === '' ? undefined : layout.beside(disc, label.noted, 'above');
    this.put(notes, disc, box);
    button.classList.toggle('noted', key !== '' && box === undefined);
  }

  private put(label: HTMLElement, disc: Disc, box: Box | undefined): void {
    label.style.visibility = box ? '' : 'hidden';
    if (box === undefined) return;
    label.style.margin = `${(box.y - disc.y).toFixed(1)}px 0 0 ${(box.x - disc.x).toFixed(1)}px`;
    const end = nearestIn(box, disc);
    if (covers(disc, end, LEADER_PIXELS)) return;
    const { pen } = this;
    const share = disc.radius / Math.hypot(end.x - disc.x, end.y - disc.y);
    pen.lineWidth = 1;
    pen.strokeStyle = `${COLOURS[disc.owner]}b0`;
    pen.beginPath();
    pen.moveTo(disc.x + share * (end.x - disc.x), disc.y + share * (end.y - disc.y));
    pen.lineTo(end.x, end.y);
    pen.stroke();
  }
}
