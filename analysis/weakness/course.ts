// The course of a match: how the bot stood at a few moments. Moments are counted in crossings, the time that a fleet
// takes from home to the furthest planet, so that they mean the same in 30 seconds and in 10,000 turns.

import { medianSorted } from 'simple-statistics';
import type { GameMap } from '../../sdk/board.ts';
import { distance, playerAt, type Rules, type Site } from '../../sdk/rules.ts';
import { DRAW, type MatchRecord } from '../record.ts';

export const homeOf = (map: GameMap, seat: number): Site => map.find(({ owner }) => owner === playerAt(seat)) ?? map[0];

export function crossingTicks(rules: Rules, map: GameMap): number {
  const home = homeOf(map, 0);
  let furthest = home;
  for (const planet of map) if (distance(home, planet) > distance(home, furthest)) furthest = planet;
  // With fewer than 2, looks would fall on the same tick.
  return Math.max(2, rules.route(home, furthest).expected);
}

const EVEN_LOOKS = 6;

/** Every half crossing at first, and then ever more rarely. */
export function lookTick(crossing: number, look: number): number {
  const halves = look < EVEN_LOOKS ? look + 1 : EVEN_LOOKS * (4 / 3) ** (look + 1 - EVEN_LOOKS);
  return Math.round((halves * crossing) / 2);
}

/** Each lasts up to a look: at 1.5 crossings, at 4, and never. */
export const PHASES = [
  { name: 'opening', lastLook: 2 },
  { name: 'middle game', lastLook: 6 },
  { name: 'endgame', lastLook: Infinity },
] as const;

/** The game times between which a phase lies on a typical one of these maps. The last phase has no end. */
export function phaseTimes(rules: Rules, maps: readonly GameMap[], phase: number): { from: number; to: number | null } {
  const crossing = medianSorted(maps.map((map) => crossingTicks(rules, map)).sort((a, b) => a - b));
  const endOf = (phase: number): number =>
    Math.min(rules.lastTick, lookTick(crossing, PHASES[phase].lastLook)) * rules.tickLength;
  return { from: phase === 0 ? 0 : endOf(phase - 1), to: phase + 1 < PHASES.length ? endOf(phase) : null };
}

/** How the bot's standing, which is its percentage of all ships, changed in a phase. */
export function changeIn(phase: number, { standings = [], score }: MatchRecord): number {
  const after = (phase: number): number => (phase < 0 ? DRAW : (standings[PHASES[phase].lastLook] ?? score));
  return after(phase) - after(phase - 1);
}

const CLEARLY_BEHIND = 45;

/** The game time at which a lost match turned: when the bot fell clearly behind, never to recover. */
export function turningTime(rules: Rules, map: GameMap, { standings, score, ticks }: MatchRecord): number | null {
  if (standings === undefined || score >= DRAW) return null;
  const crossing = crossingTicks(rules, map);
  const moments = [
    { tick: 0, standing: DRAW },
    ...standings.map((standing, look) => ({ tick: lookTick(crossing, look), standing })),
    { tick: ticks, standing: score },
  ];
  const level = Math.max(CLEARLY_BEHIND, (score + DRAW) / 2);
  const last = moments.findLastIndex(({ standing }) => standing >= level);
  const [before, after] = moments.slice(last);
  const share = (before.standing - level) / (before.standing - after.standing);
  return Math.round(before.tick + share * (after.tick - before.tick)) * rules.tickLength;
}
