import type { Values } from 'sw-bench';

// Times are in steps (see series.ts). bot.tuned.json holds the values for each game.
export const parameters = {
  // future.ts
  /** How far to look, beyond the flight to the nearest target. */
  horizon: { value: 40, min: 10, max: 70 },
  /** And at least this share of the flight to the most remote one. */
  farSight: { value: 0.9, min: 0, max: 1.6 },
  /** Ships to have in hand after a fight. */
  margin: { value: 0.6, min: 0, max: 3 },

  // tenure.ts
  /** The share of its reach that the enemy is expected to bring to a fight, besides all of one planet's. */
  threat: { value: 0.9, min: 0.3, max: 1.4 },
  /** The edge over which the odds go from 0 to 1: this share of that reach, plus a cushion of ships. */
  doubt: { value: 0.3, min: 0, max: 1.2 },
  cushion: { value: 4, min: 0.5, max: 15 },
  /** The most that the chance of holding a planet rises in a step. */
  recovery: { value: 0.04, min: 0, max: 0.15 },
  /** How long the state at the horizon is taken to last. */
  tail: { value: 60, min: 0, max: 150 },
  /** How much bolder it has grown by the end of a game in which it does not regain the lead. */
  restlessness: { value: 2, min: 0, max: 6 },

  // missions.ts
  /** What a mission's worth loses with each step until it lands, and the share of that for a rescue. */
  impatience: { value: 0.12, min: 0.01, max: 0.3 },
  rescueImpatience: { value: 0.7, min: 0, max: 1.2 },
  /** Ships added to every price, so that small bargains do not always come first. */
  overhead: { value: 18, min: 0, max: 50 },
  /** Growth taken from the enemy, and saved from it, as multiples of a neutral's. */
  enemyWorth: { value: 3.5, min: 0.5, max: 8 },
  rescueWorth: { value: 5, min: 0.5, max: 12 },
  /** How much a mission's worth suffers for the share of its gain that is at risk. */
  prudence: { value: 1.4, min: 0, max: 4 },
  /** The worth added to a neutral that the enemy could reach as soon, and how that fades with our head start. */
  urgency: { value: 1, min: 0, max: 4 },
  urgencyRange: { value: 15, min: 3, max: 50 },
  /** The share of the enemy's possible reinforcements that an attack brings ships for. */
  respect: { value: 1.1, min: 0.4, max: 1.6 },
  /** The share of its boldness that goes into attacking with less. */
  gamble: { value: 0.5, min: 0, max: 1 },
  /** The share of the enemy's reach that it brings along to a neutral. */
  escort: { value: 0.2, min: 0, max: 1.6 },
  /** What a step is worth in which the enemy holds a planet that we attacked, and costs for one that we bought. */
  nuisance: { value: 0.15, min: -0.3, max: 0.8 },
  gift: { value: 1.7, min: 0, max: 4 },

  // exposure.ts and launch.ts
  /** The share of all losses but the worst that counts as exposure. */
  otherLosses: { value: 0.25, min: 0, max: 1 },
  /** The weight of exposure against gain, for each kind of mission. */
  buyFear: { value: 1, min: 0, max: 3 },
  attackFear: { value: 0.6, min: 0, max: 2 },
  rescueFear: { value: 0.2, min: 0, max: 1.2 },
  /** Ships booked beyond those that will leave later, so that a rounding at the next look does not undo the plan. */
  slack: { value: 0.5, min: 0, max: 5 },
  /** Where fleets are halves: the part of its share that a source may fall short by, rather than start early. */
  leeway: { value: 0.03, min: 0, max: 0.2 },

  // front.ts
  /** The share of the enemy's reach against which a move must leave planets safe. */
  caution: { value: 0.5, min: 0, max: 1.4 },
  /** The distance over which a planet's pull on the front fades by a factor of e. */
  pullRange: { value: 8, min: 1, max: 20 },
  /** A neutral's pull, as a share of an enemy's. */
  neutralPull: { value: 0.1, min: 0, max: 0.6 },
  /** The least depth that a move must lose for each step of its flight. */
  progress: { value: 0.4, min: 0, max: 0.9 },
  /** How moves are ranked: at 0 by the depth lost, at 1 by that per step, and above 1 by shortness. */
  hop: { value: 1, min: 0, max: 2 },
};

export type Params = Values<keyof typeof parameters>;
