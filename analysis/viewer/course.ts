import { flyingIn, type Playback } from '../../sdk/games/playback.ts';
import { NEUTRAL, type Rules } from '../../sdk/rules.ts';

export interface Capture {
  readonly frame: number;
  readonly planet: number;
  readonly player: number;
  readonly from: number;
}

/** How a match went. Each series is by seat, and then by frame. */
export interface Course {
  /** Whole ships, on planets and in flight. */
  readonly ships: readonly number[][];
  /** Ships per unit of game time. */
  readonly growth: readonly number[][];
  readonly planets: readonly number[][];
  readonly captures: readonly Capture[];
  /** Planets that turned neutral. */
  readonly losses: readonly Omit<Capture, 'player'>[];
}

export const growthOf = (rules: Rules, planet: Playback['planets'][number]): number =>
  rules.growthPerTick(planet) / rules.tickLength;

export function courseOf(rules: Rules, { players, planets, frames, flights }: Playback): Course {
  const series = (): number[][] => players.map(() => frames.map(() => 0));
  const course = {
    ships: series(),
    growth: series(),
    planets: series(),
    captures: [] as Capture[],
    losses: [] as Omit<Capture, 'player'>[],
  };
  const growths = planets.map((planet) => growthOf(rules, planet));
  for (const [frame, { owners, ships }] of frames.entries())
    for (const [planet, player] of owners.entries()) {
      const from = frames[frame - 1]?.owners[planet] ?? player;
      if (player === NEUTRAL) {
        if (from !== NEUTRAL) course.losses.push({ frame, planet, from });
        continue;
      }
      course.ships[player - 1][frame] += Math.floor(ships[planet]);
      course.growth[player - 1][frame] += growths[planet];
      course.planets[player - 1][frame]++;
      if (from !== player) course.captures.push({ frame, planet, player, from });
    }
  for (const flight of flights)
    for (let frame = flight.firstFrame; frame < flight.endFrame; frame++)
      course.ships[flight.player - 1][frame] += flyingIn(flight, frame);
  return course;
}

/** The first team's share of all ships, from 0 to 1. */
export function shareAt({ ships }: Course, frame: number): number {
  const [ours, theirs] = [0, 1].map((side) => ships[side][frame] + (ships[side + 2]?.[frame] ?? 0));
  return ours + theirs === 0 ? 0.5 : ours / (ours + theirs);
}
