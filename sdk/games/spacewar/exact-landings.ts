import type { Board, FleetState } from '../../board.ts';
import { Random, refereeStream } from '../../random.ts';
import { shipsAt } from '../../rules.ts';
import { boardAt, type Flight, type Frame, type Playback, type Position, type Start } from '../playback.ts';
import { Engine } from './engine.ts';
import { frameOf, landDownTo } from './flights.ts';
import { rules } from './rules.ts';

/** A replay has 6 significant digits. */
const RELATIVE_ROUNDING = 1e-5;

/**
 * Plays a replay's launches again from each start, which gives every landing's tick, and the frames unrounded.
 * Undefined if there is no start, or the replay's readings come out differently.
 */
export function replayExactly(estimated: Playback, starts: readonly Start[]): Playback | undefined {
  if (starts.length === 0 || starts.some(({ position }) => position.planets.length !== estimated.planets.length))
    return undefined;
  const exactFromTick = starts[0].position.tick;
  const flights = structuredClone(estimated.flights);
  const frames = estimated.frames.filter(({ tick }) => tick < exactFromTick);
  for (const [index, start] of starts.entries()) {
    const next = starts.at(index + 1)?.position.tick;
    const played = playFrom(start, next ?? estimated.endTick, flights, estimated.frames);
    if (played === undefined) return undefined;
    frames.push(...played.filter(({ tick }) => tick !== next));
  }
  return { ...estimated, frames, flights, exactFromTick };
}

/** Sets the landings of the flights on the way, and returns a frame for the start and for each reading. */
function playFrom(
  { seed, position }: Start,
  untilTick: number,
  flights: readonly Flight[],
  recorded: readonly Frame[],
): Frame[] | undefined {
  const taken = takeOver(position, flights);
  if (taken === undefined) return undefined;
  const board = boardAt(rules, position);
  const underWay = new Map(board.fleets.map((fleet, index) => [fleet, taken[index]]));
  const engine = new Engine(board, [new Random(seed, refereeStream(0)), new Random(seed, refereeStream(1))]);
  const readings = new Map(recorded.map((frame) => [frame.tick, frame]));
  let launches = launchesBy(position, flights);
  const frames = [frameNow(board, launches)];
  try {
    for (let tick = position.tick; tick <= untilTick; tick++) {
      landUntil(engine, tick, underWay);
      const reading = tick > position.tick ? readings.get(tick) : undefined;
      if (reading) frames.push(frameNow(board, launches));
      if (reading && !agrees(frames[frames.length - 1], reading)) return undefined;
      for (; flights[launches]?.launchTick === tick; launches++) {
        const { player, from, to, ships } = flights[launches];
        if (engine.launch(player, board.planets[from], board.planets[to], ships) !== ships) return undefined;
        landDownTo(flights[launches], ships, tick);
        underWay.set(board.fleets[board.fleets.length - 1], flights[launches]);
      }
    }
    return frames;
  } finally {
    engine.close();
  }
}

/** The launches that a position holds: any before its tick, and of that tick's only those that it lists. */
function launchesBy({ tick, fleets }: Position, flights: readonly Flight[]): number {
  const justLaunched = fleets.filter(({ launchTick }) => launchTick === tick);
  return flights.filter(({ launchTick }) => launchTick < tick).length + justLaunched.length;
}

/** The flight of each of a position's fleets. The other flights before it have landed by then. */
function takeOver(position: Position, flights: readonly Flight[]): Flight[] | undefined {
  const { tick, fleets } = position;
  const taken: Flight[] = [];
  for (const flight of flights.slice(0, launchesBy(position, flights))) {
    const fleet = fleets.at(taken.length);
    const isNext = (['player', 'from', 'to', 'ships', 'launchTick'] as const).every(
      (key) => fleet?.[key] === flight[key],
    );
    landDownTo(flight, fleet && isNext ? fleet.flying : 0, tick);
    if (isNext) taken.push(flight);
  }
  return taken.length === fleets.length ? taken : undefined;
}

function landUntil(engine: Engine, tick: number, underWay: Map<FleetState, Flight>): void {
  const { board } = engine;
  const flying = (): number => board.shipsInFlight(1) + board.shipsInFlight(2);
  const before = flying();
  engine.advanceTo(tick);
  if (flying() === before) return;
  for (const [fleet, flight] of underWay) {
    landDownTo(flight, fleet.ships, tick);
    if (fleet.ships === 0) underWay.delete(fleet);
  }
}

function frameNow({ tick, planets }: Board, launches: number): Frame {
  const readings = planets.map((planet) => ({ owner: planet.owner, ships: shipsAt(planet, tick) }));
  return frameOf(tick, readings, launches);
}

const agrees = (played: Frame, recorded: Frame): boolean =>
  recorded.ships.every(
    (ships, id) =>
      played.owners[id] === recorded.owners[id] && Math.abs(played.ships[id] - ships) <= RELATIVE_ROUNDING * ships,
  );
