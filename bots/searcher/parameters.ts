import type { Values, World } from 'sw-bench';

/** The champion's own pace. */
const LOOK_MS = 50;

/** The game time that this many looks take. */
export const timeOf = (world: World, looks: number): number =>
  world.rules.turnBased ? looks : (looks * LOOK_MS) / 1000;

/** The exact time between two looks: in Space War a whole number of frames, each as long as an order's delay. */
export function lookGap(world: World): number {
  const { turnBased, orderDelay: frame } = world.rules;
  return turnBased ? 1 : frame * Math.round(timeOf(world, 1) / frame);
}

// bot.tuned.json holds the values for Batalja.
export const parameters = {
  // bot.ts
  /** In looks: how long a move lasts, and so how long there is to choose the next one. */
  period: { value: 10, min: 4, max: 20, whole: true },
  /** The simulated looks that each real look may spend, on a map of the usual size. */
  budget: { value: 240, min: 0, max: 2000 },
  /** The mean surprise above which it no longer trusts its rollouts, and plays as the champion. */
  tolerance: { value: 0.3, min: 0, max: 1 },

  // moves.ts
  /** How many planets it thinks of taking. */
  targets: { value: 4, min: 0, max: 10, whole: true },

  // search.ts
  /** In periods: the length of each move's first rollout, and of the finalists' later ones. */
  depth: { value: 6, min: 2, max: 20, whole: true },
  finalDepth: { value: 10, min: 2, max: 20, whole: true },
  finalists: { value: 2, min: 1, max: 8, whole: true },
  /** In looks: how long the planets are taken to go on growing after a rollout. */
  tail: { value: 60, min: 0, max: 200 },
  /** The advantage by which a move must beat the usual one. */
  margin: { value: 0.02, min: 0, max: 0.2 },
  /** With this advantage after the usual move, it tries no other. */
  comfortable: { value: 0.3, min: 0.05, max: 1 },
};

export type Params = Values<keyof typeof parameters>;
