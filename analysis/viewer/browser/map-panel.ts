import { Camera } from './camera.ts';
import { type Disc, drawCaptureRing, drawDisc, drawField, drawGlow, type Pen } from './discs.ts';
import { el } from './dom.ts';
import { drawFleetLabels, drawFleets } from './fleets.ts';
import { LabelLayout } from './label-layout.ts';
import { Labels } from './labels.ts';
import { Scene3d } from './scene-3d.ts';
import type { Panel, ViewerState } from './state.ts';

/** A press that moves further is a drag. */
const CLICK_PIXELS = 5;
/** At 1×. */
const CAPTURE_RING_MS = 500;
const MIN_RADIUS = 7;

/** The map, in layers: glows, planets in WebGL, crafts, and labels. */
export class MapPanel implements Panel {
  readonly element: HTMLElement;
  private readonly state: ViewerState;
  private readonly camera: Camera;
  private readonly scene: Scene3d | undefined;
  private readonly labels: Labels;
  private readonly under = el('canvas').getContext('2d') as Pen;
  private readonly over = el('canvas').getContext('2d') as Pen;
  private readonly observer = new ResizeObserver(() => this.resize());

  constructor(state: ViewerState) {
    const { playback } = state;
    const sceneCanvas = el('canvas');
    this.state = state;
    this.labels = new Labels(state, this.over);
    const layers = [this.under.canvas, sceneCanvas, this.over.canvas, this.labels.element];
    this.element = el('div', { class: 'map' }, ...layers);
    this.camera = new Camera(playback, this.element, () => state.onChange());
    this.scene = playback.field === undefined ? Scene3d.on(sceneCanvas, this.camera, playback.planets) : undefined;
    this.element.dataset.renderer = this.scene ? 'webgl' : 'canvas';
    this.observer.observe(this.element);
    this.selectOnClick();
  }

  resetCamera(): void {
    this.camera.reset();
  }

  draw(): void {
    const { state, camera, under, over } = this;
    const { planets, field } = state.playback;
    const owners = state.position.planets.map(({ owner }) => owner);
    const discs = planets.map((planet, id): Disc => {
      const spot = camera.project(planet);
      const radius = planet.radius * spot.scale;
      return { ...spot, id, owner: owners[id], radius: field === undefined ? radius : Math.max(MIN_RADIUS, radius) };
    });
    const furthestFirst = discs.toSorted((a, b) => a.scale - b.scale || b.radius - a.radius);
    for (const pen of [under, over]) pen.clearRect(0, 0, camera.width, camera.height);
    if (field !== undefined) drawField(under, camera, field);
    for (const disc of discs) drawGlow(under, disc);
    // On a flat field, fleets pass under the planets.
    const fleetLabels = drawFleets(field === undefined ? over : under, camera, state, discs);
    if (this.scene) this.scene.draw(owners);
    else for (const disc of furthestFirst) drawDisc(under, disc);
    this.drawCaptures(discs);
    const layout = new LabelLayout(camera, discs);
    this.labels.draw(furthestFirst, layout, camera);
    drawFleetLabels(over, camera, fleetLabels, discs, layout);
  }

  close(): void {
    this.observer.disconnect();
    this.camera.close();
    this.scene?.close();
  }

  private drawCaptures(discs: readonly Disc[]): void {
    const { ownerChanges, tick: now, tickMs } = this.state;
    const ages = new Map<number, number>();
    for (const { tick, planet } of ownerChanges)
      if (tick <= now) ages.set(planet, ((now - tick) * tickMs) / CAPTURE_RING_MS);
    for (const [planet, age] of ages) if (age < 1) drawCaptureRing(this.over, discs[planet], age);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    for (const pen of [this.under, this.over]) {
      pen.canvas.width = width * devicePixelRatio;
      pen.canvas.height = height * devicePixelRatio;
      pen.scale(devicePixelRatio, devicePixelRatio);
    }
    this.element.style.setProperty('--drawn-width', String(width));
    this.element.style.setProperty('--drawn-height', String(height));
    this.camera.resize(width, height);
    this.scene?.resize();
    this.draw();
  }

  private selectOnClick(): void {
    let press: { x: number; y: number; planet: string | undefined } | undefined;
    this.element.addEventListener('pointerdown', ({ x, y, target }) => {
      press = { x, y, planet: (target as Element).closest<HTMLElement>('.planet')?.dataset.planet };
    });
    this.element.addEventListener('pointerup', ({ x, y }) => {
      if (press && Math.hypot(x - press.x, y - press.y) < CLICK_PIXELS)
        this.state.select(press.planet === undefined ? undefined : Number(press.planet));
      press = undefined;
    });
  }
}
