// What the referee and the predictor share of a game.
//
// Time is counted in ticks: frames in a real-time game, turns otherwise. "At tick t" means after t growth steps and
// the landings that follow them, and before any launch at t.

/** A tick after every game's end. */
export const NEVER = 2 ** 30 - 1;

export const NEUTRAL = 0;
export const MAX_SEATS = 4;

/** Players are numbered from 1 in seat order, and alternate between the two sides. */
export const playerAt = (seat: number): number => seat + 1;
export const sideOf = (player: number): number => (player === NEUTRAL ? NEUTRAL : 2 - (player & 1));
/** A side is also the number of its first player. Only a game with teams has a second. */
export const secondPlayerOf = (side: number): number => side + 2;
export const opposing = (side: number): number => 3 - side;

/** The part of a planet that never changes. */
export interface Site {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly size: number;
}

/** Who held a planet at `tick`, and with how many ships. Ships may have a fractional part. */
export interface Garrison {
  owner: number;
  ships: number;
  tick: number;
  readonly growthPerTick: number;
}

/** The ticks from launch to landing between two planets. */
export interface Route {
  readonly earliest: number;
  readonly expected: number;
  readonly latest: number;
  /** The ticks by which this share (0 to 1) of a fleet has landed. */
  quantile(share: number): number;
}

export interface Rules {
  /** A tick in the unit that bots see: seconds in a real-time game, otherwise 1 turn. */
  readonly tickLength: number;
  readonly lastTick: number;
  /** From a bot's look to the launch of its orders. */
  readonly orderDelayTicks: number;
  /** How far a landing can fall from its expected tick. */
  readonly jitterTicks: number;
  /** The fewest ships that an attacker must have left over to take a planet. */
  readonly capturesWith: number;
  /** The fewest ships that a defender must have left over to keep it. */
  readonly holdsWith: number;
  /** Whether a planet may send only one fleet per tick. */
  readonly oneFleetPerTick?: boolean;
  /** Whether every fleet is half of its garrison, whatever was ordered. */
  readonly halfOnly?: boolean;
  /** The ships that no order can take from a planet. By default, none. */
  readonly staysBehind?: number;
  /** Whether a player has a teammate to write to. */
  readonly teamMessages?: boolean;
  growthPerTick(site: Site): number;
  route(from: Site, to: Site): Route;
  /** How many ships leave a garrison of that many whole ships when `wanted` (1 or more) are ordered. */
  fleetSize(garrison: number, wanted: number): number;
  /** Lands a player's ships on a garrison that has been grown to the tick of the landing. */
  land(garrison: Garrison, player: number, ships: number): void;
  /** A side's score, 0 to 100, if the game ends with these totals. */
  score(ours: number, theirs: number): number;
}

export function grown(owner: number, ships: number, growthPerTick: number, ticks: number): number {
  return owner === NEUTRAL ? ships : ships + growthPerTick * ticks;
}

export function shipsAt(garrison: Garrison, tick: number): number {
  return grown(garrison.owner, garrison.ships, garrison.growthPerTick, tick - garrison.tick);
}

export function growTo(garrison: Garrison, tick: number): void {
  garrison.ships = shipsAt(garrison, tick);
  garrison.tick = tick;
}

export function distance(a: Site, b: Site): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const dz = a.z - b.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
