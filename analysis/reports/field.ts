// A tournament's bots and pairings in the order of their names, so that not even the bootstrap's random draws depend on
// the order in which they were typed.

import type { MatchRecord } from '../record.ts';
import type { RunPlan } from './study.ts';

export interface Field {
  readonly bots: RunPlan['bots'];
  /** Each pairing of the run, with its two sides as indexes into `bots`, the lower first. */
  readonly meetings: readonly { readonly pairing: number; readonly bots: readonly [number, number] }[];
  /** The same match as one of `meetings`, with the score of that meeting's first bot. */
  restate(record: MatchRecord): MatchRecord;
}

export function fieldOf({ bots, pairings }: RunPlan): Field {
  const entered = [...new Set(pairings.flatMap(({ ours, theirs }) => [ours[0], theirs[0]]))];
  entered.sort((a, b) => (bots[a].name < bots[b].name ? -1 : 1));
  const sides = pairings.map(({ ours, theirs }) => [entered.indexOf(ours[0]), entered.indexOf(theirs[0])]);
  const meetings = sides
    .map((pair, pairing) => ({ pairing, bots: [Math.min(...pair), Math.max(...pair)] as const }))
    .sort((a, b) => a.bots[0] - b.bots[0] || a.bots[1] - b.bots[1]);
  const places = pairings.map((_, index) => meetings.findIndex(({ pairing }) => pairing === index));
  return {
    bots: entered.map((bot) => bots[bot]),
    meetings,
    restate(record) {
      const [ours, theirs] = sides[record.pairing];
      return { ...record, pairing: places[record.pairing], score: ours < theirs ? record.score : 100 - record.score };
    },
  };
}
