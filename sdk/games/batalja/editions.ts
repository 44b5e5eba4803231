/** What the two real engines do differently. The rules page follows the older one wherever it is silent. */
export interface Dialect {
  /** The side of the square field. */
  readonly field: number;
  /** By seat. */
  readonly colours: readonly string[];
  readonly program: string;
  /** The fewest and the most pairs of planets. */
  readonly pairs: readonly [number, number];
  readonly xRange: readonly [number, number];
  yRange(x: number): readonly [number, number];
  /** Whether an order may name a count. Otherwise half the garrison leaves. */
  readonly countedSends: boolean;
  /** Whether the protocol has teams: `M` lines, a colour on `F` lines and a team on `C` lines. */
  readonly teams: boolean;
  /** Whether any line that passes the check, `E` apart, is taken for an attack, and an empty one breaks the engine. */
  readonly looseLines: boolean;
  /**
   * Whether a fault or a player at 0 ends the game there and then. Otherwise a faulty player is taken off the board,
   * one more turn follows the last elimination, the fleets are drained and STAT blocks are logged.
   */
  readonly suddenDeath: boolean;
}

export interface Edition extends Dialect {
  readonly id: string;
  readonly title: string;
  readonly seats: number;
  readonly replyWithinMs: number;
  readonly lastTurn: number;
  readonly distancePerTurn: number;
  readonly attackerWinsTies: boolean;
  /** Growth steps before the first state. */
  readonly headStart: number;
  readonly firstFleetId: number;
}

export const ENGINE_2011: Dialect = {
  field: 100,
  colours: ['red', 'blue'],
  program: 'Igralec',
  pairs: [4, 7],
  xRange: [0, 99],
  yRange: () => [0, 49],
  countedSends: false,
  teams: false,
  looseLines: true,
  suddenDeath: true,
};

export const ENGINE_2024: Dialect = {
  field: 200,
  colours: ['green', 'blue', 'yellow', 'cyan'],
  program: 'Player',
  pairs: [10, 17],
  xRange: [15, 184],
  yRange: (x) => [15, 199 - x],
  countedSends: true,
  teams: true,
  looseLines: false,
  suddenDeath: false,
};

const original: Edition = {
  ...ENGINE_2011,
  id: 'batalja',
  title: 'Batalja spaziale',
  seats: 2,
  replyWithinMs: 100,
  lastTurn: 1000,
  distancePerTurn: 2,
  attackerWinsTies: true,
  headStart: 1,
  firstFleetId: 0,
};

const page: Edition = {
  ...original,
  id: 'batalja-page',
  title: 'Batalja spaziale (rules page)',
  lastTurn: ENGINE_2011.field * ENGINE_2011.field,
  // ASSUMED: the page gives one travel time, 8 turns for a distance of 100, and no formula.
  distancePerTurn: 12.5,
  attackerWinsTies: false,
  headStart: 0,
  // The first fleet in the page's example is number 1.
  firstFleetId: 1,
};

const duel2024: Edition = {
  ...original,
  ...ENGINE_2024,
  id: 'batalja-2024',
  title: 'Batalja spaziale (2024)',
  replyWithinMs: 1000,
  headStart: 0,
};

const teams2024: Edition = { ...duel2024, id: 'batalja-2v2', title: 'Batalja spaziale (2024, 2v2)', seats: 4 };

export const EDITIONS: readonly Edition[] = [original, page, duel2024, teams2024];
