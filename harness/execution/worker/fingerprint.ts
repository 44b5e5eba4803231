import { createHash } from 'node:crypto';
import type { Board } from '../../../sdk/board.ts';

/** Equal for two matches that went the same way, which on a supplied map is no second piece of evidence. */
export function fingerprint({ planets, fleets }: Board): string {
  const facts = new Float64Array(7 * planets.length + 4 * fleets.length);
  let next = 0;
  for (const { x, y, z, size, owner, ships, tick } of planets)
    for (const fact of [x, y, z, size, owner, ships, tick]) facts[next++] = fact;
  for (const { from, to, launched, launchTick } of fleets)
    for (const fact of [from.id, to.id, launched, launchTick]) facts[next++] = fact;
  return createHash('sha256').update(facts).digest('base64url').slice(0, 8);
}
