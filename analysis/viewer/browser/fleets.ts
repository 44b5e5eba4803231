// The fleets in flight: a swarm of crafts in space, and one arrow for each fleet on a flat field.

import { type Flight, flyingAt, isUnderWay } from '../../../sdk/games/playback.ts';
import { Random } from '../../../sdk/random.ts';
import { distance } from '../../../sdk/rules.ts';
import { COLOURS } from '../palette.ts';
import type { Camera, Point, Spot } from './camera.ts';
import { covers, type Disc, line, type Pen } from './discs.ts';
import { brief } from './dom.ts';
import type { LabelLayout } from './label-layout.ts';
import type { ViewerState } from './state.ts';

const MAX_CRAFTS_DRAWN = 150;
const MAX_LABELS = 24;
/** A small map has room for fewer. */
const SQUARE_PIXELS_PER_LABEL = 20_000;
const FULL_SIZE_MAP_PIXELS = 500;
const MIN_LABELLED_SWARM = 5;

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

export interface FleetLabel {
  readonly player: number;
  readonly ships: number;
  readonly spot: Spot;
}

/** Returns the labels that the fleets would like. */
export function drawFleets(pen: Pen, camera: Camera, state: ViewerState, discs: readonly Disc[]): FleetLabel[] {
  const { playback, tick, selected } = state;
  const { planets, field } = playback;
  // In a turn game a fleet sets out while the turn of its launch goes by.
  const flying = playback.flights.filter(
    (flight) => isUnderWay(flight, tick) || (flight.launchTick < tick && tick < flight.firstTick),
  );
  const labels: FleetLabel[] = [];
  const shrink = Math.min(1, Math.min(camera.width, camera.height) / FULL_SIZE_MAP_PIXELS);
  for (const flight of flying) {
    const [from, to] = [planets[flight.from], planets[flight.to]];
    const length = Math.max(distance(from, to), 1e-6);
    // In space a craft lands on the surface, and on a flat field at the centre.
    const path = field === undefined ? Math.max(0, 1 - to.radius / length) : 1;
    const share = (path * (tick - flight.launchTick)) / Math.max(1, flight.landTick - flight.launchTick);
    const spot = camera.project(between(from, to, Math.min(share, 1)));
    const ships = flyingAt(flight, tick);
    const isInvolved = selected === flight.to || selected === flight.from;
    pen.fillStyle = pen.strokeStyle = COLOURS[flight.player];
    if (selected === flight.to) drawHeading(pen, spot, discs[flight.to]);
    pen.strokeStyle = '#070a14b0';
    pen.lineWidth = 1.5;
    pen.globalAlpha = selected === undefined || isInvolved ? 1 : 0.6;
    if (field === undefined) drawSwarm(pen, camera, discs, { ...flight, ships }, from, to, share);
    else
      drawArrow(pen, spot, discs[flight.from], discs[flight.to], shrink * Math.min(11, 3 + 1.1 * Math.log2(1 + ships)));
    const isWorthLabel = selected === undefined ? field !== undefined || ships >= MIN_LABELLED_SWARM : isInvolved;
    if (isWorthLabel && share < path && spot.scale > 0) labels.push({ player: flight.player, ships, spot });
  }
  pen.globalAlpha = 1;
  return labels;
}

function drawHeading(pen: Pen, spot: Spot, target: Disc): void {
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
  for (let craft = 0; craft < Math.min(ships, MAX_CRAFTS_DRAWN); craft++) {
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
export function drawFleetLabels(
  pen: Pen,
  camera: Camera,
  labels: readonly FleetLabel[],
  discs: readonly Disc[],
  layout: LabelLayout,
): void {
  let room = Math.min(MAX_LABELS, Math.ceil((camera.width * camera.height) / SQUARE_PIXELS_PER_LABEL));
  pen.font = '600 11px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.strokeStyle = '#070a14';
  for (const { player, ships, spot } of labels.toSorted((a, b) => b.ships - a.ships)) {
    const box = { x: spot.x, y: spot.y - 18, width: 26, height: 14 };
    if (discs.some((disc) => covers(disc, box, 12)) || !layout.take(box)) continue;
    pen.fillStyle = COLOURS[player];
    pen.strokeText(brief(ships), box.x, box.y);
    pen.fillText(brief(ships), box.x, box.y);
    if (--room === 0) return;
  }
}
