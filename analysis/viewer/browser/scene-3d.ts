import {
  BufferGeometry,
  Color,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  Points,
  PointsMaterial,
  PolarGridHelper,
  Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { PlaybackPlanet } from '../../../sdk/games/playback.ts';
import { Random } from '../../../sdk/random.ts';
import { COLOURS } from '../palette.ts';
import type { Camera } from './camera.ts';

const STARS = 2500;
const GUIDE_COLOUR = 0x7f9bd6;

const vertexShader = `
varying vec3 facing, toEye, place;
void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  facing = normalMatrix * normal;
  toEye = -seen.xyz;
  place = position;
  gl_Position = projectionMatrix * seen;
}`;

// Cloud bands, lit from over the viewer's shoulder, with a bright rim of atmosphere.
const fragmentShader = `
uniform vec3 colour;
uniform float seed;
varying vec3 facing, toEye, place;
void main() {
  vec3 normal = normalize(facing);
  float latitude = place.y + 0.35 * sin(seed) * place.x + 0.07 * sin(5.0 * place.x + seed) * cos(4.0 * place.z - seed);
  float bands = 0.9 + 0.07 * sin(9.0 * latitude + seed) + 0.04 * sin(23.0 * latitude);
  float light = smoothstep(-0.35, 1.1, dot(normal, normalize(vec3(-0.5, 0.62, 0.6))));
  float rim = pow(1.0 - max(0.0, dot(normal, normalize(toEye))), 2.6);
  gl_FragColor = vec4(colour * (0.16 + 0.8 * light) * bands + (colour + 0.15) * rim * 0.7, 1.0);
}`;

/** The planets of a game in space, in WebGL, on stalks that show their height over the middle plane. */
export class Scene3d {
  private readonly renderer: WebGLRenderer;
  private readonly camera: Camera;
  private readonly scene = new Scene();
  private readonly materials: readonly ShaderMaterial[];
  private readonly colours = COLOURS.map((colour) => new Color(colour).convertLinearToSRGB());

  /** Undefined in a browser without WebGL. */
  static on(canvas: HTMLCanvasElement, camera: Camera, planets: readonly PlaybackPlanet[]): Scene3d | undefined {
    // Asked for here, since three.js would log an error. Printing needs the picture to be preserved.
    const context = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
    return context ? new Scene3d(new WebGLRenderer({ canvas, context, alpha: true }), camera, planets) : undefined;
  }

  private constructor(renderer: WebGLRenderer, camera: Camera, planets: readonly PlaybackPlanet[]) {
    const sphere = new SphereGeometry(1, 48, 32);
    this.renderer = renderer;
    this.camera = camera;
    this.materials = planets.map(({ x, y, z, radius }, id) => {
      const uniforms = { colour: { value: this.colours[0] }, seed: { value: 2.4 * id } };
      const mesh = new Mesh(sphere, new ShaderMaterial({ vertexShader, fragmentShader, uniforms }));
      mesh.position.set(x, y, z);
      mesh.scale.setScalar(radius);
      this.scene.add(mesh);
      return mesh.material;
    });
    this.scene.add(stars(camera), ...guides(camera, planets));
  }

  resize(): void {
    this.renderer.setDrawingBufferSize(this.camera.width, this.camera.height, devicePixelRatio);
  }

  draw(owners: readonly number[]): void {
    for (const [id, material] of this.materials.entries()) material.uniforms.colour.value = this.colours[owners[id]];
    this.renderer.render(this.scene, this.camera.lens);
  }

  /** A browser allows only a few contexts at a time. */
  close(): void {
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}

function stars({ centre, reach }: Camera): Points {
  const random = new Random(1, 0);
  const signed = (): number => random.next() - 0.5;
  const places = Array.from({ length: STARS }, () =>
    new Vector3(signed(), signed(), signed()).setLength(40 * reach).add(centre),
  );
  const look = new PointsMaterial({ color: 0x8d9cc4, size: 1.4, sizeAttenuation: false });
  return new Points(new BufferGeometry().setFromPoints(places), look);
}

function guides({ centre, reach }: Camera, planets: readonly PlaybackPlanet[]): LineSegments[] {
  const faint = (opacity: number): LineBasicMaterial =>
    new LineBasicMaterial({ color: GUIDE_COLOUR, transparent: true, opacity });
  const plane = new LineSegments(new PolarGridHelper(reach, 12, 4, 128).geometry, faint(0.13));
  plane.position.copy(centre);
  const foot = reach / 70;
  const stalks = planets.flatMap(({ x, y, z }) =>
    [
      [x, y, z],
      [x, centre.y, z],
      [x - foot, centre.y, z],
      [x + foot, centre.y, z],
      [x, centre.y, z - foot],
      [x, centre.y, z + foot],
    ].map((place) => new Vector3(...place)),
  );
  return [plane, new LineSegments(new BufferGeometry().setFromPoints(stalks), faint(0.3))];
}
