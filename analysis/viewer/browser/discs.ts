// Planets on a plain canvas: for a flat game, and for a game in space where there is no WebGL.

import { NEUTRAL } from '../../../sdk/rules.ts';
import { COLOURS } from '../palette.ts';
import type { Camera, Spot } from './camera.ts';

export type Pen = CanvasRenderingContext2D;

/** A planet as it is on the screen now. */
export interface Disc extends Spot {
  readonly id: number;
  readonly radius: number;
  readonly owner: number;
}

const GRID_CELLS = 10;

export const covers = (disc: Disc, { x, y }: Pick<Spot, 'x' | 'y'>, margin: number): boolean =>
  Math.hypot(disc.x - x, disc.y - y) < disc.radius + margin;

function circle(pen: Pen, { x, y }: Spot, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function line(pen: Pen, from: Spot, to: Spot): void {
  if (from.scale === 0 || to.scale === 0) return;
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

export function drawField(pen: Pen, camera: Camera, field: number): void {
  const at = (x: number, y: number): Spot => camera.project({ x, y, z: 0 });
  pen.beginPath();
  for (let cell = 0; cell <= GRID_CELLS; cell++) {
    const along = (field * cell) / GRID_CELLS;
    line(pen, at(along, 0), at(along, field));
    line(pen, at(0, along), at(field, along));
  }
  pen.lineWidth = 1;
  pen.strokeStyle = '#7f9bd61c';
  pen.stroke();
}

export function drawGlow(pen: Pen, disc: Disc): void {
  const { x, y, radius, owner } = disc;
  if (owner === NEUTRAL) return;
  const glow = pen.createRadialGradient(x, y, radius, x, y, 1.9 * radius);
  glow.addColorStop(0, `${COLOURS[owner]}48`);
  glow.addColorStop(0.35, `${COLOURS[owner]}16`);
  glow.addColorStop(1, `${COLOURS[owner]}00`);
  pen.fillStyle = glow;
  circle(pen, disc, 1.9 * radius);
  pen.fill();
}

export function drawDisc(pen: Pen, disc: Disc): void {
  const { x, y, radius, owner } = disc;
  const shade = pen.createRadialGradient(x - 0.4 * radius, y - 0.45 * radius, 0, x, y, 1.25 * radius);
  shade.addColorStop(0, '#070a1410');
  shade.addColorStop(1, '#070a14c8');
  circle(pen, disc, radius);
  for (const fill of [COLOURS[owner], shade]) {
    pen.fillStyle = fill;
    pen.fill();
  }
  pen.lineWidth = 1.5;
  pen.strokeStyle = COLOURS[owner];
  pen.stroke();
}

/** A ring that spreads from a planet just taken. `age` runs from 0 to 1. */
export function drawCaptureRing(pen: Pen, disc: Disc, age: number): void {
  pen.globalAlpha = 1 - age;
  pen.lineWidth = 2;
  pen.strokeStyle = COLOURS[disc.owner];
  circle(pen, disc, disc.radius + 4 + 20 * age);
  pen.stroke();
  pen.globalAlpha = 1;
}
