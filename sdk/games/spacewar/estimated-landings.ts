import type { Board, FleetState, GameMap } from '../../board.ts';
import { flightTicks } from '../../forecast/waves.ts';
import { NEUTRAL, NEVER } from '../../rules.ts';
import { type Flight, flyingAt, type Playback } from '../playback.ts';
import { frameOf, landDownTo, tickAt } from './flights.ts';
import type { Replay } from './replay.ts';
import { Tracker } from './tracker.ts';

/** More than a frame's growth, by which the judge's times and populations may disagree. */
const SHIPS_TOLERANCE = 0.1;

/**
 * How many crafts land between two readings is inferred as a packed bot infers it. Each then lands when it is expected
 * to, or as near to that as those readings allow.
 */
export function estimateLandings(replay: Replay): Pick<Playback, 'frames' | 'flights'> {
  const { map, events } = replay;
  const madeUpStart = startBeforeMidGame(replay);
  const tracker = new Tracker(madeUpStart ?? map);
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
  return { frames: frames.slice(madeUpStart ? 1 : 0), flights };
}

/**
 * A record that begins in mid-game lists the fleets in flight, and then repeats its map as a reading. For such a
 * record, this is the map at time 0 that would have led there.
 */
function startBeforeMidGame({ map, events }: Replay): GameMap | undefined {
  const sent = map.map(() => 0);
  for (const { seconds, message } of events) {
    if (message.kind === 'echo') {
      const { player, from, ships } = message.launch;
      if (player === map[from].owner) sent[from] += ships;
      continue;
    }
    const { readings } = message;
    const start = map.map((planet, id) => {
      const grown = planet.owner === NEUTRAL ? 0 : planet.size * seconds;
      return { ...planet, ships: readings[id].ships - grown + sent[id] };
    });
    const repeatsMap = map.every(
      ({ owner, ships }, id) => owner === readings[id].owner && ships === Math.floor(readings[id].ships),
    );
    const followsFromMap = map.every(({ ships }, id) => Math.abs(ships - start[id].ships) < SHIPS_TOLERANCE);
    return repeatsMap && !followsFromMap ? start : undefined;
  }
  return undefined;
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
