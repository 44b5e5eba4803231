import { Box2, Box3, MOUSE, PerspectiveCamera, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { best } from '../../../sdk/choose.ts';
import type { Playback, PlaybackPlanet } from '../../../sdk/games/playback.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A point on the screen, in CSS pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Pixels per unit of the game's space. 0 behind the camera. */
  readonly scale: number;
}

const FIELD_OF_VIEW = 26;
/** The rest of the map is room for labels. */
const FILL = 0.86;
/** In radians, from overhead and from the front. */
const POLAR_ANGLES = [1.05, 1.2, 0.9, 1.35, 0.75, 0.6, 0.45];
const AZIMUTHS = [0.1, 0.25, 0.4];
const FITTING_STEPS = 6;

/** Orbits a game in space, and pans over a flat one. It needs no WebGL. */
export class Camera {
  readonly lens = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly centre: Vector3;
  /** From the centre to the furthest planet's far side. */
  readonly reach: number;
  width = 1;
  height = 1;
  private readonly playback: Playback;
  private readonly controls: OrbitControls;
  private readonly scratch = new Vector3();
  private isMoved = false;

  constructor(playback: Playback, surface: HTMLElement, onMove: () => void) {
    const places = playback.planets.map(({ x, y, z }) => new Vector3(x, y, z));
    this.playback = playback;
    this.centre = new Box3().setFromPoints(places).getCenter(new Vector3());
    this.reach = Math.max(...places.map((place, id) => place.distanceTo(this.centre) + playback.planets[id].radius));
    this.lens.near = this.reach / 50;
    this.lens.far = this.reach * 100;
    // A flat field is seen from behind, so that y runs down the screen as in the contest's own viewer.
    if (playback.field !== undefined) this.lens.up.set(0, -1, 0);
    this.controls = new OrbitControls(this.lens, surface);
    this.controls.minDistance = this.reach / 4;
    this.controls.maxDistance = this.reach * 20;
    if (playback.field !== undefined) {
      Object.assign(this.controls, { enableRotate: false, zoomToCursor: true });
      this.controls.mouseButtons.LEFT = MOUSE.PAN;
      this.controls.touches.ONE = TOUCH.PAN;
    }
    this.controls.addEventListener('change', () => {
      this.isMoved = true;
      this.lens.updateMatrixWorld();
      onMove();
    });
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.lens.aspect = width / height;
    this.lens.updateProjectionMatrix();
    if (!this.isMoved) this.reset();
  }

  /** Centres the planets, and backs away just far enough to see them all. */
  reset(): void {
    const { lens, controls, width, height } = this;
    const { planets, field } = this.playback;
    const direction = field === undefined ? clearestDirection(planets) : new Vector3(0, 0, -1);
    let distance = 6 * this.reach;
    controls.target.copy(this.centre);
    for (let step = 0; step < FITTING_STEPS; step++) {
      lens.position.copy(direction).setLength(distance).add(controls.target);
      controls.update();
      lens.updateMatrixWorld();
      const seen = new Box2();
      for (const planet of planets) {
        const { x, y, scale } = this.project(planet);
        seen.union(new Box2(new Vector2(x, y), new Vector2(x, y)).expandByScalar(planet.radius * scale));
      }
      const [middle, size] = [seen.getCenter(new Vector2()), seen.getSize(new Vector2())];
      const offCentre = new Vector3(middle.x - width / 2, height / 2 - middle.y, 0);
      const { scale } = this.project(controls.target);
      controls.target.add(offCentre.divideScalar(scale).applyQuaternion(lens.quaternion));
      distance *= (Math.max(size.x / width, size.y / height) / FILL) ** 0.8;
    }
    lens.position.copy(direction).setLength(distance).add(controls.target);
    controls.update();
    this.isMoved = false;
  }

  project({ x, y, z }: Point): Spot {
    const { lens, width, height } = this;
    const seen = this.scratch.set(x, y, z).applyMatrix4(lens.matrixWorldInverse);
    const scale = -seen.z < lens.near ? 0 : (lens.projectionMatrix.elements[5] * height) / (2 * -seen.z);
    return { x: width / 2 + seen.x * scale, y: height / 2 - seen.y * scale, scale };
  }

  close(): void {
    this.controls.dispose();
  }
}

/** Of the views from the front and above, the one in which planets hide each other least. */
function clearestDirection(planets: readonly PlaybackPlanet[]): Vector3 {
  const apart = new Vector3();
  const crowding = (direction: Vector3): number => {
    let sum = 0;
    for (const [index, a] of planets.entries())
      for (const b of planets.slice(0, index)) {
        const gap = apart.subVectors(a, b).cross(direction).length() / (a.radius + b.radius);
        sum += Math.max(0, 1.5 - gap) ** 2;
      }
    return sum;
  };
  const views = POLAR_ANGLES.flatMap((polar) =>
    AZIMUTHS.map((azimuth) => new Vector3().setFromSphericalCoords(1, polar, azimuth)),
  );
  return best(views, (direction) => -crowding(direction)) ?? views[0];
}
