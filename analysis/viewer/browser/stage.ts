import { teamNames } from '../show.ts';
import { Camera } from './camera.ts';
import { type Disc, drawDisc, drawField, drawGlow, drawShockwave, type Pen } from './discs.ts';
import { el, setText } from './dom.ts';
import { Labels } from './labels.ts';
import type { Panel, Session } from './session.ts';
import { Space } from './space.ts';
import { drawTraffic } from './traffic.ts';

/** A press that moves further is a drag. */
const CLICK_PIXELS = 5;
const SHOCKWAVE_FRAMES = 6;
const LEAST_RADIUS = 7;

/** The map, in layers: glows, planets in WebGL, crafts, and labels. */
export class Stage implements Panel {
  readonly element: HTMLElement;
  private readonly session: Session;
  private readonly camera: Camera;
  private readonly space: Space | undefined;
  private readonly labels: Labels;
  private readonly under = el('canvas').getContext('2d') as Pen;
  private readonly over = el('canvas').getContext('2d') as Pen;
  private readonly caption = el('p', { class: 'caption' });
  private readonly status = el('p', { class: 'status', role: 'status' });
  private readonly observer = new ResizeObserver(() => this.resize());

  constructor(session: Session) {
    const { playback } = session;
    const globes = el('canvas');
    this.session = session;
    this.labels = new Labels(session);
    const layers = [this.under.canvas, globes, this.over.canvas, this.labels.element];
    this.element = el('div', { class: 'stage' }, ...layers, this.caption, this.status);
    this.camera = new Camera(playback, this.element, () => session.onChange());
    this.space = playback.field === undefined ? Space.on(globes, this.camera, playback.planets) : undefined;
    this.element.dataset.renderer = this.space ? 'webgl' : 'canvas';
    this.observer.observe(this.element);
    this.selectOnClick();
  }

  load(): void {
    setText(this.caption, `${this.session.game.title} · ${this.session.show.caption}`);
  }

  resetCamera(): void {
    this.camera.reset();
  }

  draw(): void {
    const { session, camera, under, over } = this;
    const { planets, frames, field } = session.playback;
    const { owners } = frames[session.frame];
    const discs = planets.map((planet, id): Disc => {
      const spot = camera.project(planet);
      const radius = planet.radius * spot.scale;
      return { ...spot, id, owner: owners[id], radius: field === undefined ? radius : Math.max(LEAST_RADIUS, radius) };
    });
    const furthestFirst = discs.toSorted((a, b) => a.scale - b.scale || b.radius - a.radius);
    for (const pen of [under, over]) pen.clearRect(0, 0, camera.width, camera.height);
    if (field !== undefined) drawField(under, camera, field);
    for (const disc of discs) drawGlow(under, disc);
    // On a flat field, fleets pass under the planets.
    drawTraffic(field === undefined ? over : under, camera, session, discs);
    if (this.space) this.space.draw(owners);
    else for (const disc of furthestFirst) drawDisc(under, disc);
    this.drawCaptures(discs);
    this.labels.draw(furthestFirst);
    setText(this.status, this.describeStatus());
    this.status.classList.toggle('live', session.show.live === true);
  }

  close(): void {
    this.observer.disconnect();
    this.camera.close();
    this.space?.close();
  }

  private drawCaptures(discs: readonly Disc[]): void {
    const { course, playback, tick, frame: now } = this.session;
    const { frames, endTick } = playback;
    const lifeTicks = (SHOCKWAVE_FRAMES * endTick) / frames.length;
    for (const { frame, planet } of course.captures) {
      const ageTicks = tick - frames[frame].tick;
      if (frame <= now && ageTicks < lifeTicks) drawShockwave(this.over, discs[planet], ageTicks / lifeTicks);
    }
  }

  private describeStatus(): string {
    const { show, playback, atEnd } = this.session;
    if (show.live) return 'Live';
    if (!atEnd) return '';
    if (playback.result === undefined) return 'The record stops here, before the end of the match';
    const { score, exact } = playback.result;
    if (score === 50) return exact ? 'A draw' : 'About level';
    const winners = teamNames(playback.players.map(({ name }) => name))[score > 50 ? 0 : 1];
    const most = Math.max(score, 100 - score);
    return `${winners} won, ${exact ? '' : 'about '}${most} to ${100 - most}`;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    for (const pen of [this.under, this.over]) {
      pen.canvas.width = width * devicePixelRatio;
      pen.canvas.height = height * devicePixelRatio;
      pen.scale(devicePixelRatio, devicePixelRatio);
    }
    this.camera.resize(width, height);
    this.space?.resize();
    this.draw();
  }

  private selectOnClick(): void {
    let press: { x: number; y: number; planet: string | undefined } | undefined;
    this.element.addEventListener('pointerdown', ({ x, y, target }) => {
      press = { x, y, planet: (target as Element).closest<HTMLElement>('.planet')?.dataset.planet };
    });
    this.element.addEventListener('pointerup', ({ x, y }) => {
      if (press && Math.hypot(x - press.x, y - press.y) < CLICK_PIXELS)
        this.session.select(press.planet === undefined ? undefined : Number(press.planet));
      press = undefined;
    });
  }
}
