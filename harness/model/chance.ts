// Which matches their seed does not decide. A run keeps those, since playing one again would give another match.

import type { MatchRecord } from '../../analysis/record.ts';
import type { Batch } from './batch.ts';
import type { Build } from './build.ts';

/**
 * The ways from an SDK bot's code to a clock, to randomness other than Math.random, or to the machine. A bot that only
 * mentions one counts too: keeping a match needlessly costs little, and failing to keep one loses it.
 */
const OUTSIDE_WORLD =
  /\b(Date|Temporal|DateTimeFormat|performance|process|crypto|globalThis|global|WeakRef|FinalizationRegistry|Atomics|eval)\b|\bFunction\(|\bconsole\.time|(require|import)\((?!["']sw-bench)/;

const verdicts = new WeakMap<Build, boolean>();

/** Whether a bot's orders follow from the seed and the game alone. Nothing can tell that of a program. */
export function followsSeed(build: Build): boolean {
  if (!verdicts.has(build)) verdicts.set(build, build.kind === 'sdk' && !OUTSIDE_WORLD.test(build.code));
  return verdicts.get(build) === true;
}

export function seedDecides({ bots, pairings }: Batch, { pairing, conduct }: MatchRecord): boolean {
  const { ours, theirs } = pairings[pairing];
  const follows = (bot: number): boolean => followsSeed(bots[bot].build);
  // The depth at which a stack overflows varies with what has been compiled so far.
  const hangsOnTheMachine = conduct?.some(
    ({ slowCalls, fault }) =>
      slowCalls || (fault && (!['crash', 'exit'].includes(fault.kind) || fault.message.startsWith('RangeError'))),
  );
  return !hangsOnTheMachine && ours.every(follows) && theirs.every(follows);
}
