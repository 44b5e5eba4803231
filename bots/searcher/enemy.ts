// What it learns from the enemy's fleets.
//
// Rollouts take the enemy to be a champion. Against an enemy that plays quite differently they mislead: they favour
// bold moves that only a champion lets through. So it checks each period's prediction against what really happened.

import type { World } from 'sw-bench';
import { lookGap } from './parameters.ts';

/** On a real clock, two bots do not look at the same moments. The enemy's latest launch shows its rhythm. */
export function nextEnemyLook(world: World): number | undefined {
  const latest = world.fleets.findLast(({ owner }) => owner === 'enemy');
  if (world.rules.turnBased || latest === undefined) return undefined;
  // An order takes one frame, and looks are a whole number of frames apart.
  const frame = world.rules.orderDelay;
  const framesPerLook = Math.round(lookGap(world) / frame);
  const framesSinceLook = Math.round((world.time - latest.launchedAt) / frame) + 1;
  return world.time + frame * ((framesPerLook - (framesSinceLook % framesPerLook)) % framesPerLook);
}

/**
 * How badly a simulation predicted the enemy's launches between two times. It is 0 if the same ships went to the same
 * planets, 1 if none did, and undefined if there was nothing to compare.
 */
export function surpriseOf(real: World, predicted: World, from: number, until: number): number | undefined {
  const sent = shipsByTarget(real, from, until);
  const expected = shipsByTarget(predicted, from, until);
  let missed = 0;
  let all = 0;
  for (const { id } of real.planets) {
    missed += Math.abs(sent[id] - expected[id]);
    all += sent[id] + expected[id];
  }
  return all > 0 ? missed / all : undefined;
}

function shipsByTarget({ planets, fleets }: World, from: number, until: number): number[] {
  const sent = planets.map(() => 0);
  for (const { owner, to, ships, launchedAt } of fleets)
    if (owner === 'enemy' && launchedAt >= from && launchedAt < until) sent[to.id] += ships;
  return sent;
}
