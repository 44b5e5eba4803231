import type { Board, FleetState } from '../../board.ts';
import { flightTicks } from '../../forecast/waves.ts';
import { NEVER } from '../../rules.ts';
import { type Flight, flyingAt, type Playback } from '../playback.ts';
import { frameOf, landDownTo, tickAt } from './flights.ts';
import type { Replay } from './replay.ts';
import { Tracker } from './tracker.ts';

/**
 * How many crafts land between two readings is inferred as a packed bot infers it. Each then lands when it is expected
 * to, or as near to that as those readings allow.
 */
export function estimateLandings({ map, events }: Replay): Pick<Playback, 'frames' | 'flights'> {
  const tracker = new Tracker(map);
  const { board } = tracker;
  const frames = [frameOf(0, map, 0)];
  const flights: Flight[] = [];
  let underWay: number[] = [];
  const landUntil = (tick: number, stillFlying: (fleet: FleetState) => number): void => {
    const after = frames[frames.length - 1].tick;
    for (const id of underWay) landEach(board, flights[id], stillFlying(board.fleets[id]), after, tick);
    underWay = underWay.filter((id) => flights[id].endTick === NEVER);
  };
  for (const { seconds, message } of events) {
    const tick = tickAt(seconds);
    if (message.kind === 'echo') {
      const { launch } = message;
      const landTick = tick + board.route(board.planets[launch.from], board.planets[launch.to]).expected;
      underWay.push(flights.length);
      flights.push({ ...launch, launchTick: tick, landTick, firstTick: tick, endTick: NEVER, landings: [] });
      tracker.seeLaunch(launch, seconds);
    } else {
      tracker.seePlanets(message.readings, seconds);
      landUntil(tick, ({ ships }) => ships);
      frames.push(frameOf(tick, message.readings, flights.length));
    }
  }
  landUntil(NEVER, () => 0);
  return { frames, flights };
}

/** Lands all but `left` of a fleet's crafts, after one tick and by another. */
function landEach(board: Board, flight: Flight, left: number, afterTick: number, byTick: number): void {
  const { ships, launchTick } = flight;
  const route = board.route(board.planets[flight.from], board.planets[flight.to]);
  const tickOf = (rank: number): number =>
    Math.min(byTick, Math.max(afterTick + 1, launchTick + flightTicks(route, ships, rank, rank + 1)));
  for (let rank = ships - flyingAt(flight, NEVER); rank < ships - left; rank++) {
    const isLastInTick = rank + 1 === ships - left || tickOf(rank + 1) > tickOf(rank);
    if (isLastInTick) landDownTo(flight, ships - rank - 1, tickOf(rank));
  }
}
