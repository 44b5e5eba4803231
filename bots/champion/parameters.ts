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
  rescueWorth: { value: 3, min: 0.5, max: 8 },
  /** The share of the enemy's possible reinforcements that an attack brings ships for. */
  respect: { value: 0.5, min: 0, max: 1.2 },

  /** The share of the enemy's reach against which a neutral must be safe to be bought. */
  wariness: { value: 1, min: 0, max: 2 },
  /** For how long, as a multiple of its payback time. */
  holdFor: { value: 1, min: 0, max: 2 },
  /** The share of ships with other duties that counts towards holding it. */
  sharing: { value: 0.5, min: 0, max: 1 },
  /** How much bolder it grows with each 100 steps of a game that it is not leading. */
  restlessness: { value: 0.3, min: 0, max: 1.5 },

  /** How much further away a neutral seems than an enemy, when looking for the front. */
  neutralFront: { value: 2, min: 1, max: 5 },
  /** How strongly a planet's growth draws the front to it. */
  lure: { value: 0.2, min: -0.5, max: 1.2 },
  /** The longest route to the front by way of a stop, as a multiple of the direct one. */
  detour: { value: 1.4, min: 1, max: 2.2 },
  /** The weight of the flight to that stop. Above 1, short hops are preferred. */
  hop: { value: 1.2, min: 0.4, max: 2.5 },
};

export type Params = Values<keyof typeof parameters>;
