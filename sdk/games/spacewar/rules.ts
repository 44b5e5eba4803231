import { distance, type Garrison, NEUTRAL, type Route, type Rules, type Site } from '../../rules.ts';

// The judge's frames are uneven and last about 2.2 ms. This length avoids exact ties that they never produce.
export const FRAME_MS = 2.207;
export const FRAME_SECONDS = FRAME_MS / 1000;
export const LINES_PER_FRAME = 10;

export const GAME_SECONDS = 30;
const CRAFT_SPEED = 18;
const MOVES_PER_UNIT = 1 / (CRAFT_SPEED * FRAME_SECONDS);

export const framesIn = (ms: number): number => Math.max(1, Math.round(ms / FRAME_MS));

/** The moves that a craft needs from this far off a planet's centre to within its radius. */
export function movesToLand(distanceToCentre: number, radius: number): number {
  const moves = Math.ceil((distanceToCentre - radius) * MOVES_PER_UNIT) | 0;
  return Math.max(moves, 1);
}

/** Each craft starts up to 1 unit off the source's centre on each axis, so a fleet lands spread out in time. */
class Stream implements Route {
  readonly earliest: number;
  readonly expected: number;
  readonly latest: number;
  private readonly meanDistance: number;
  private readonly radius: number;
  private readonly tails: number;

  constructor(from: Site, to: Site) {
    const x = Math.abs(from.x - to.x);
    const y = Math.abs(from.y - to.y);
    const z = Math.abs(from.z - to.z);
    const length = Math.max(1, distance(from, to));
    this.radius = to.size;
    // Offsets across the line of flight lengthen every path a little.
    this.meanDistance = length + 1 / (3 * length);
    // Offsets along it are uniform on an axis (0), and a sum of three uniforms on a diagonal (0.37).
    this.tails = 0.555 * (1 - (fourth(x) + fourth(y) + fourth(z)) / fourth(length));
    this.earliest = movesToLand(norm(Math.max(0, x - 1), Math.max(0, y - 1), Math.max(0, z - 1)), to.size);
    this.expected = movesToLand(this.meanDistance, to.size);
    this.latest = movesToLand(norm(x + 1, y + 1, z + 1), to.size);
  }

  quantile(share: number): number {
    // A cubic fitted to the quantiles of those offsets; 0.62 keeps its variance at 1/3.
    const u = 2 * share - 1;
    return movesToLand(this.meanDistance + u * (1 + this.tails * (u * u - 0.62)), this.radius);
  }
}

export const norm = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);
const fourth = (value: number): number => value * value * value * value;

/**
 * The judge lands one craft at a time: each hostile one costs the planet 1, a planet left with less than 1 turns
 * neutral and empty, and the next craft takes it. This is the same for any number of crafts.
 */
function land(garrison: Garrison, player: number, ships: number): void {
  if (garrison.owner === player) {
    garrison.ships += ships;
    return;
  }
  const leftOver = ships - Math.floor(garrison.ships);
  if (leftOver < 0) {
    garrison.ships -= ships;
  } else {
    garrison.owner = leftOver > 0 ? player : NEUTRAL;
    garrison.ships = leftOver;
  }
}

// QUIRK: shares are rounded down, and the missing point goes to the player who is behind, so 99.9% scores 99.
// ASSUMED: with no crafts at all the judge crashes; we call that a draw.
function score(ours: number, theirs: number): number {
  if (ours === theirs) return 50;
  const leader = Math.floor((100 * Math.max(ours, theirs)) / (ours + theirs));
  return ours > theirs ? leader : 100 - leader;
}

export const rules: Rules = {
  tickLength: FRAME_SECONDS,
  // The judge stops before a frame that would end past the limit.
  lastTick: Math.floor(GAME_SECONDS / FRAME_SECONDS),
  // An answer to STATUS reaches the judge for its next frame.
  orderDelayTicks: 1,
  jitterTicks: Math.ceil(Math.sqrt(3) * MOVES_PER_UNIT),
  capturesWith: 1,
  holdsWith: 1,
  growthPerTick: (site) => site.size * FRAME_SECONDS,
  route: (from, to) => new Stream(from, to),
  fleetSize: (garrison, wanted) => Math.min(wanted, garrison) | 0,
  land,
  score,
};
