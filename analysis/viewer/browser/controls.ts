import { formatTick } from '../../time.ts';
import { el, setText, svg } from './dom.ts';
import { KEY_HELP } from './keys.ts';
import { type Panel, SPEEDS, type ViewerState } from './state.ts';

const ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h4v14H7zM13 5h4v14h-4z',
  back: 'M6 6h2v12H6zM18 6v12l-9-6z',
  forward: 'M16 6h2v12h-2zM6 6v12l9-6z',
  previousCapture: 'M11 7v10l-8-5zM17 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8z',
  nextCapture: 'M13 7v10l8-5zM7 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8z',
  camera: 'M4 4h6v2H6v4H4zM20 4v6h-2V6h-4V4zM4 20v-6h2v4h4v2zM20 20h-6v-2h4v-4h2zM10 10h4v4h-4z',
};

function iconButton(label: string, path: string, onclick: () => void): HTMLButtonElement {
  const icon = svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: path }));
  return Object.assign(el('button', { class: 'icon', 'aria-label': label, title: label }, icon), { onclick });
}

/** A button for all that the keys do, the clock, and the scrubber. */
export class Controls implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly play: HTMLButtonElement;
  private readonly scrubber = el('input', { type: 'range', min: 0, 'aria-label': 'Time' });
  private readonly clock = el('span', { class: 'clock' });
  private readonly speed = el('select', { 'aria-label': 'Speed' });

  constructor(state: ViewerState, resetCamera: () => void) {
    const { scrubber, speed } = this;
    this.state = state;
    this.play = iconButton('Play', ICONS.play, () => state.toggle());
    this.play.classList.add('primary');
    scrubber.oninput = () => state.pauseAtFrame(scrubber.valueAsNumber);
    speed.append(...SPEEDS.map((value) => el('option', { value }, `${value}×`)));
    speed.onchange = () => state.setSpeed(Number(speed.value));
    const help = KEY_HELP.flatMap(([keys, action]) => [
      el('dt', {}, ...keys.split(' ').map((key) => el('kbd', {}, key))),
      el('dd', {}, action),
    ]);
    this.element = el(
      'div',
      { class: 'controls' },
      iconButton('Previous capture', ICONS.previousCapture, () => state.jumpToCapture(-1)),
      iconButton('Step back', ICONS.back, () => state.step(-1)),
      this.play,
      iconButton('Step forward', ICONS.forward, () => state.step(1)),
      iconButton('Next capture', ICONS.nextCapture, () => state.jumpToCapture(1)),
      el('div', { class: 'timeline' }, this.clock, scrubber),
      speed,
      iconButton('Reset the camera', ICONS.camera, resetCamera),
      el('details', { class: 'keys' }, el('summary', {}, 'Keys'), el('dl', {}, ...help)),
    );
  }

  load(): void {
    this.scrubber.max = String(this.state.playback.frames.length - 1);
  }

  draw(): void {
    const { game, playing, frame, tick, speed, atEnd, playback } = this.state;
    const { play, scrubber } = this;
    // The clock names the turn about to be played, and after the last there is none.
    const time = atEnd && playback.result && game.timeUnit !== 's' ? 'the end' : formatTick(game, tick);
    play.ariaLabel = play.title = playing ? 'Pause' : 'Play';
    play.querySelector('path')?.setAttribute('d', playing ? ICONS.pause : ICONS.play);
    setText(this.clock, time);
    scrubber.value = String(frame);
    scrubber.ariaValueText = time;
    scrubber.style.setProperty('--played', `${(100 * frame) / Math.max(1, Number(scrubber.max))}%`);
    if (this.speed.value !== String(speed)) this.speed.value = String(speed);
  }
}
