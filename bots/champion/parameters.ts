import type { Values } from 'sw-bench';

// Times are in steps (see chart.ts). bot.tuned.json holds the values for each game.
export const parameters = {
  /** How far to look, beyond the flight to the nearest target. */
  horizon: { value: 40, min: 10, max: 70 },
  /** Ships to have in hand after a fight. */
  margin: { value: 1, min: 0, max: 4 },

  /** The share of the enemy's reach that a planet guards against. */
  caution: { value: 0.5, min: 0, max: 1.2 },
  /** How far ahead it guards. */
  guardSteps: { value: 22, min: 3, max: 60 },
  /** The share of its neighbours' reach that it counts on. */
  trust: { value: 0.9, min: 0, max: 1.2 },
  /** The share of that help which the neighbours then keep at hand. */
  backup: { value: 0.4, min: 0, max: 1.2 },

  /** What a mission's worth loses with each step until it lands. */
  impatience: { value: 0.08, min: 0.01, max: 0.2 },
  /** Ships added to every price, so that small bargains do not always come first. */
  overhead: { value: 6, min: 0, max: 30 },
  /** Growth taken from the enemy, as a multiple of a neutral's. */
  enemyWorth: { value: 2.5, min: 0.5, max: 6 },
  /** Growth saved from the enemy, likewise. */
  rescueWorth: { value: 3, min: 0.5, max: 10 },
  /** The share of the enemy's possible reinforcements that an attack brings ships for. */
  respect: { value: 0.8, min: 0, max: 1.6 },
  /** Where fleets are halves: the part of its share that a source may fall short by, rather than start early. */
  leeway: { value: 0.03, min: 0.005, max: 0.2 },

  /** The share of the enemy's reach against which a neutral must be safe to be bought. */
  wariness: { value: 1.5, min: 0, max: 3 },
  /** The share of that reach which it brings along as an escort. */
  escort: { value: 0.3, min: 0, max: 1.6 },
  /** For how long it must be safe, as a multiple of its payback time. */
  holdFor: { value: 1, min: 0, max: 2 },
  /** The share of ships with other duties that counts towards holding it. */
  sharing: { value: 0.5, min: 0, max: 1 },
  /** How much bolder it grows with each 100 steps of a game that it is not leading. */
  restlessness: { value: 0.3, min: 0, max: 1.5 },

  /** The distance over which a planet's pull on the front fades by a factor of e. */
  pullRange: { value: 7, min: 1, max: 24 },
  /** A neutral's pull, as a share of an enemy's. */
  neutralPull: { value: 0.1, min: 0, max: 0.6 },
  /** The least depth that a move must lose for each step of its flight. */
  progress: { value: 0.3, min: 0, max: 0.9 },
  /** How moves are ranked: at 0 by the depth lost, at 1 by that per step, and above 1 by shortness. */
  hop: { value: 1, min: 0, max: 2 },
};

export type Params = Values<keyof typeof parameters>;
