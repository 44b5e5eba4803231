import { formatTick } from '../../time.ts';
import { el, setText, svg } from './dom.ts';
import { KEY_HELP } from './keys.ts';
import { type Panel, type Session, SPEEDS } from './session.ts';

const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h4v14H7zM13 5h4v14h-4z',
  back: 'M6 6h2v12H6zM18 6v12l-9-6z',
  forward: 'M16 6h2v12h-2zM6 6v12l9-6z',
};

function iconButton(label: string, path: string, onclick: () => void): HTMLButtonElement {
  const icon = svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: path }));
  return Object.assign(el('button', { class: 'icon', 'aria-label': label, title: label }, icon), { onclick });
}

/** Play, step, scrub and speed. */
export class Transport implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly play: HTMLButtonElement;
  private readonly scrubber = el('input', { type: 'range', min: 0, 'aria-label': 'Time' });
  private readonly clock = el('span', { class: 'clock' });
  private readonly speed = el('select', { 'aria-label': 'Speed' });

  constructor(session: Session) {
    const { scrubber, speed } = this;
    this.session = session;
    this.play = iconButton('Play', ICONS.play, () => session.toggle());
    this.play.classList.add('primary');
    scrubber.oninput = () => session.pauseAtFrame(scrubber.valueAsNumber);
    speed.append(...SPEEDS.map((value) => el('option', { value }, `${value}×`)));
    speed.onchange = () => session.setSpeed(Number(speed.value));
    const help = KEY_HELP.flatMap(([keys, action]) => [
      el('dt', {}, ...keys.split(' ').map((key) => el('kbd', {}, key))),
      el('dd', {}, action),
    ]);
    this.element = el(
      'div',
      { class: 'transport' },
      iconButton('Step back', ICONS.back, () => session.step(-1)),
      this.play,
      iconButton('Step forward', ICONS.forward, () => session.step(1)),
      this.clock,
      scrubber,
      speed,
      el('details', { class: 'keys' }, el('summary', {}, 'Keys'), el('dl', {}, ...help)),
    );
  }

  load(): void {
    this.scrubber.max = String(this.session.playback.frames.length - 1);
  }

  draw(): void {
    const { game, playing, frame, tick, speed } = this.session;
    const { play, scrubber } = this;
    const time = formatTick(game, tick);
    play.ariaLabel = play.title = playing ? 'Pause' : 'Play';
    play.querySelector('path')?.setAttribute('d', playing ? ICONS.pause : ICONS.play);
    setText(this.clock, time);
    scrubber.value = String(frame);
    scrubber.ariaValueText = time;
    scrubber.style.setProperty('--played', `${(100 * frame) / Math.max(1, Number(scrubber.max))}%`);
    if (this.speed.value !== String(speed)) this.speed.value = String(speed);
  }
}
