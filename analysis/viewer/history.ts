import { flyingAt, frameAt, type Playback } from '../../sdk/games/playback.ts';
import { NEUTRAL, type Rules, type Site } from '../../sdk/rules.ts';

/** Each series is by seat, and then by frame. */
export interface History {
  /** Whole ships, on planets and in flight. */
  readonly ships: readonly number[][];
  /** Ships per unit of game time. */
  readonly growth: readonly number[][];
}

export const growthOf = (rules: Rules, planet: Site): number => rules.growthPerTick(planet) / rules.tickLength;

export function historyOf(rules: Rules, playback: Playback): History {
  const { players, planets, frames, flights } = playback;
  const series = (): number[][] => players.map(() => frames.map(() => 0));
  const history = { ships: series(), growth: series() };
  const growths = planets.map((planet) => growthOf(rules, planet));
  for (const [frame, { owners, ships }] of frames.entries())
    for (const [planet, player] of owners.entries()) {
      if (player === NEUTRAL) continue;
      history.ships[player - 1][frame] += Math.floor(ships[planet]);
      history.growth[player - 1][frame] += growths[planet];
    }
  for (const [index, flight] of flights.entries())
    for (let frame = frameAt(playback, flight.firstTick); frames[frame]?.tick < flight.endTick; frame++)
      if (index < frames[frame].launches)
        history.ships[flight.player - 1][frame] += flyingAt(flight, frames[frame].tick);
  return history;
}

/** The first team's share of all ships, from 0 to 1. */
export function firstTeamShare(shipsBySeat: readonly number[]): number {
  const [ours, theirs] = [0, 1].map((side) => shipsBySeat[side] + (shipsBySeat[side + 2] ?? 0));
  return ours + theirs === 0 ? 0.5 : ours / (ours + theirs);
}
