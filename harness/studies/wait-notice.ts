import { availableParallelism } from 'node:os';
import { countedMatches } from '../../analysis/terminal/style.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { MANIFEST } from '../bots/programs/manifest.ts';
import type { Batch } from '../model/batch.ts';
import { clockOf, speedOf } from '../model/clocks.ts';
import type { Notify } from '../model/options.ts';

/** When the bots only poll. */
const MATCHES_PER_CORE = 20;
const WORTH_SAYING_SECONDS = 20;

/** Says how long a batch on a wall clock will take, and how to make it faster. */
export function announceWait(batch: Batch, matchesLeft: number, mayStopEarly: boolean, notify?: Notify): void {
  const { pace, rules } = gameOf(batch);
  const clocks = batch.pairings.map((pairing) => clockOf(batch, pairing)).filter((clock) => clock !== 'virtual');
  if (clocks.length === 0 || pace.kind !== 'clock') return;
  const [clock] = clocks;
  const matches = Math.ceil((matchesLeft * clocks.length) / batch.pairings.length);
  const matchSeconds = (rules.lastTick * pace.frameMs) / 1000 / speedOf(clock);
  const atOnce = MATCHES_PER_CORE * availableParallelism();
  const seconds = Math.ceil(matches / atOnce) * matchSeconds;
  if (seconds < WORTH_SAYING_SECONDS) return;

  const time = seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} minutes`;
  const advice = [
    clock === 'real' && '  --clock 10x      for programs that read the wall clock, and think fast',
    `  --clock virtual  for programs that never read a clock or sleep (or put {"clock": "virtual"} in ${MANIFEST})`,
  ];
  const estimate = `${countedMatches(matches)} on the ${clock} clock will take ${mayStopEarly ? 'up to' : 'about'} ${time}`;
  notify?.([`${estimate}, or longer if the bots think hard. Faster:`, ...advice.filter(Boolean)].join('\n'));
}
