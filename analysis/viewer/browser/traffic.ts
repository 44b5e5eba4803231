// The fleets in flight: a swarm of crafts in space, and one arrow for each fleet on a flat field.

import type { Flight } from '../../../sdk/games/playback.ts';
import { Random } from '../../../sdk/random.ts';
import { distance } from '../../../sdk/rules.ts';
import { COLOURS } from '../palette.ts';
import type { Camera, Point, Spot } from './camera.ts';
import { covers, type Disc, line, type Pen } from './discs.ts';
import { brief } from './dom.ts';
import type { Session } from './session.ts';

const MOST_CRAFTS_DRAWN = 150;
const MOST_LABELS = 24;
/** A small stage has room for fewer. */
const SQUARE_PIXELS_PER_LABEL = 20_000;
const FULL_SIZE_STAGE_PIXELS = 500;
const LEAST_LABELLED_SWARM = 5;

// A replay does not hold where each craft started, so these stand in for the judge's offsets.
const random = new Random(1, 0);
const OFFSETS = Array.from({ length: 997 }, (): Point => {
  const [x, y, z] = [0, 0, 0].map(() => 2 * random.next() - 1);
  return { x, y, z };
});

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

export function drawTraffic(pen: Pen, camera: Camera, session: Session, discs: readonly Disc[]): void {
  const { playback, tick, frame, selected } = session;
  const { planets, frames, field } = playback;
  const flying = playback.flights.filter(
    ({ launchTick, endFrame }) => launchTick < tick && (frame < endFrame || endFrame === frames.length),
  );
  const labels: { flight: Flight; spot: Spot }[] = [];
  const shrink = Math.min(1, Math.min(camera.width, camera.height) / FULL_SIZE_STAGE_PIXELS);
  for (const flight of flying) {
    const [from, to] = [planets[flight.from], planets[flight.to]];
    const length = Math.max(distance(from, to), 1e-6);
    // In space a craft lands on the surface, and on a flat field at the centre.
    const path = field === undefined ? Math.max(0, 1 - to.radius / length) : 1;
    const share = (path * (tick - flight.launchTick)) / Math.max(1, flight.landTick - flight.launchTick);
    const spot = camera.project(between(from, to, Math.min(share, 1)));
    const isInvolved = selected === flight.to || selected === flight.from;
    pen.fillStyle = pen.strokeStyle = COLOURS[flight.player];
    if (selected === flight.to) drawCourse(pen, spot, discs[flight.to]);
    pen.strokeStyle = '#070a14b0';
    pen.lineWidth = 1.5;
    pen.globalAlpha = selected === undefined || isInvolved ? 1 : 0.6;
    if (field === undefined) drawSwarm(pen, camera, discs, flight, from, to, share);
    else
      drawArrow(
        pen,
        spot,
        discs[flight.from],
        discs[flight.to],
        shrink * Math.min(11, 3 + 1.1 * Math.log2(1 + flight.ships)),
      );
    const isWorthLabel =
      selected === undefined ? field !== undefined || flight.ships >= LEAST_LABELLED_SWARM : isInvolved;
    if (isWorthLabel && share < path && spot.scale > 0) labels.push({ flight, spot });
  }
  pen.globalAlpha = 1;
  const room = Math.ceil((camera.width * camera.height) / SQUARE_PIXELS_PER_LABEL);
  drawLabels(pen, labels, discs, Math.min(MOST_LABELS, room));
}

function drawCourse(pen: Pen, spot: Spot, target: Disc): void {
  const left = Math.hypot(target.x - spot.x, target.y - spot.y);
  if (left <= target.radius) return;
  const edge = between({ ...target, z: 0 }, { ...spot, z: 0 }, target.radius / left);
  pen.globalAlpha = 0.4;
  pen.lineWidth = 1;
  pen.beginPath();
  line(pen, spot, { ...edge, scale: target.scale });
  pen.stroke();
}

function drawSwarm(
  pen: Pen,
  camera: Camera,
  discs: readonly Disc[],
  { ships, launchTick }: Flight,
  from: Point,
  to: Point & { readonly radius: number },
  share: number,
): void {
  for (let craft = 0; craft < Math.min(ships, MOST_CRAFTS_DRAWN); craft++) {
    const offset = OFFSETS[(31 * launchTick + craft) % OFFSETS.length];
    const start = { x: from.x + offset.x, y: from.y + offset.y, z: from.z + offset.z };
    const length = Math.hypot(to.x - start.x, to.y - start.y, to.z - start.z);
    const flown = share * Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
    if (flown >= length - to.radius) continue;
    const spot = camera.project(between(start, to, flown / length));
    const isHidden = discs.some((disc) => covers(disc, spot, 0) && disc.scale > 0.985 * spot.scale);
    if (!isHidden) drawArrow(pen, spot, camera.project(start), camera.project(to), Math.max(2.6, 0.62 * spot.scale));
  }
}

function drawArrow(pen: Pen, { x, y, scale }: Spot, from: Spot, to: Spot, size: number): void {
  if (scale === 0) return;
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const [alongX, alongY] = [size * Math.cos(heading), size * Math.sin(heading)];
  const corner = (along: number, across: number): void =>
    pen.lineTo(x + along * alongX - across * alongY, y + along * alongY + across * alongX);
  pen.beginPath();
  corner(1, 0);
  corner(-0.8, 0.65);
  corner(-0.4, 0);
  corner(-0.8, -0.65);
  pen.closePath();
  pen.fill();
  // A dark edge, behind all crafts, shows a swarm against a planet of its own colour.
  pen.globalCompositeOperation = 'destination-over';
  pen.stroke();
  pen.globalCompositeOperation = 'source-over';
}

/** The largest fleets first, and none on top of a planet or of another label. */
function drawLabels(pen: Pen, labels: { flight: Flight; spot: Spot }[], discs: readonly Disc[], most: number): void {
  const placed: Spot[] = [];
  pen.font = '600 11px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.strokeStyle = '#070a14';
  for (const { flight, spot } of labels.sort((a, b) => b.flight.ships - a.flight.ships)) {
    const at = { ...spot, y: spot.y - 14 };
    const isCrowded = placed.some(({ x, y }) => Math.abs(x - at.x) < 26 && Math.abs(y - at.y) < 14);
    if (isCrowded || discs.some((disc) => covers(disc, at, 12))) continue;
    pen.fillStyle = COLOURS[flight.player];
    pen.strokeText(brief(flight.ships), at.x, at.y);
    pen.fillText(brief(flight.ships), at.x, at.y);
    if (placed.push(at) === most) return;
  }
}
