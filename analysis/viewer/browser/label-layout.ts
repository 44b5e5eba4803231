import { covers, type Disc } from './discs.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** By its centre, in pixels. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Below first, and then ever further round to either side. */
const ANGLES = [0, 6, 3, -3, 1, -1, 2, -2, 5, -5, 4, -4].map((twelfths) => (twelfths * Math.PI) / 6);
const GAPS = [2, 12, 24, 38, 54];

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** The point of a box that is nearest to a planet's centre. */
export const nearestIn = ({ x, y, width, height }: Box, disc: Disc): { x: number; y: number } => ({
  x: Math.max(x - width / 2, Math.min(x + width / 2, disc.x)),
  y: Math.max(y - height / 2, Math.min(y + height / 2, disc.y)),
});

/** Finds room for the labels of one picture, first come first served, so that none covers another. */
export class LabelLayout {
  private readonly map: Size;
  private readonly discs: readonly Disc[];
  private readonly taken: Box[] = [];

  constructor(map: Size, discs: readonly Disc[]) {
    this.map = map;
    this.discs = discs;
  }

  /** On a planet's centre, unless a nearer planet or another label is there. */
  on(disc: Disc, size: Size): Box | undefined {
    const isBehind = this.discs.some((other) => other.scale > disc.scale && covers(other, disc, 0));
    return isBehind ? undefined : this.take({ x: disc.x, y: disc.y, ...size });
  }

  /** As near to a planet as there is room, and on no planet. */
  beside(disc: Disc, { width, height }: Size, prefers: 'above' | 'below'): Box | undefined {
    for (const gap of GAPS)
      for (const angle of ANGLES) {
        const [right, down] = [Math.sin(angle), Math.cos(angle) * (prefers === 'below' ? 1 : -1)];
        const reach = disc.radius + gap + (Math.abs(right) * width + Math.abs(down) * height) / 2;
        const x = Math.max(width / 2, Math.min(this.map.width - width / 2, disc.x + reach * right));
        const box = { x, y: disc.y + reach * down, width, height };
        const isOnMap = box.y >= height / 2 && box.y <= this.map.height - height / 2;
        if (isOnMap && !this.discs.some((other) => covers(other, nearestIn(box, other), 0)) && this.take(box))
          return box;
      }
    return undefined;
  }

  /** Undefined if another label is there. */
  take(box: Box): Box | undefined {
    if (this.taken.some((other) => overlap(box, other))) return undefined;
    this.taken.push(box);
    return box;
  }
}
