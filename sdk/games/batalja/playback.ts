import { NEVER, playerAt, sideOf } from '../../rules.ts';
import { wordsOf } from '../../text.ts';
import type { Flight, Playback, ReplayFormat } from '../playback.ts';
import { EDITIONS, type Edition } from './editions.ts';
import { type Notice, parseReplay, type Replay } from './replay.ts';
import { rulesOf, turnsBetween } from './rules.ts';

const WORDING: Record<Notice['kind'], (text: string) => string> = {
  fault: (text) => `forfeits: ${text}`,
  out_of_ships: () => 'is out of ships',
  out_of_turns: () => 'The turn limit is reached',
  draw: () => 'A draw',
};

export const engineLog: ReplayFormat = {
  description: 'a Batalja log, which begins with "U width height" (one made with -silent=true has no planets to show)',
  recognises: (text) => /^\s*(\.\.\.\s+)?U\s/.test(text),
  read: (text, known) => play(parseReplay(text), known?.game),
  upTo: (text, tick) =>
    statesIn(text.split(/\r\n|\n|\r/).map((line) => wordsOf(line).join(' ')))
      .slice(0, tick + 1)
      .map((state) => `${state.join('\n')}\n`)
      .join(''),
  // The continuation names its own players, and numbers its fleets afresh from those that it took over.
  join(past, continuation) {
    const pastLines = past.trimEnd().split('\n');
    const lines = continuation.split('\n');
    const start = lines.findIndex(isState);
    const [first] = statesIn(lines);
    const taken = fleetIds(statesIn(pastLines).at(-1) ?? []);
    const newIds = new Map(fleetIds(first).map((id, index) => [id, taken[index]]));
    const shift = fleetIds(pastLines).reduce((most, id) => Math.max(most, id + 1), 0);
    const rest = lines
      .slice(start + first.length)
      .map((line) => line.replace(/^F (\d+)/, (_, id) => `F ${newIds.get(Number(id)) ?? Number(id) + shift}`));
    return [...lines.slice(0, start), ...pastLines, ...rest].join('\n');
  },
};

const isState = (line: string): boolean => /^[RPF] \d/.test(line) && !/>L (timeout|exit)$/.test(line);
const fleetIds = (lines: readonly string[]): number[] =>
  lines.filter((line) => line.startsWith('F ')).map((line) => Number(wordsOf(line)[1]));

/** The R, P and F lines of each state. */
function statesIn(lines: readonly string[]): string[][] {
  const states: string[][] = [];
  let before = '';
  for (const line of lines.filter(isState)) {
    if (before === '' || (line[0] === 'R' && before !== 'R')) states.push([]);
    states[states.length - 1].push(line);
    before = line[0];
  }
  return states;
}

function play(replay: Replay, game: string | undefined): Playback {
  const { field, players, map, frames, notices } = replay;
  const edition = EDITIONS.find(({ id }) => id === game) ?? editionOf(replay);
  const score = scoreOf(replay, edition);
  const { flights, launches } = flightsIn(replay);
  const announcements = notices.map(({ frame, seat, kind, text }) => ({
    tick: frame,
    seat: kind === 'out_of_turns' ? undefined : seat,
    text: WORDING[kind](text),
  }));
  return {
    game: edition.id,
    players: players.map(({ name, colour }) => ({ name, colour })),
    field,
    planets: map.map(({ name, x, y, z, size }) => ({ name, x, y, z, size, radius: radiusOf(size, field) })),
    frames: frames.map(({ planets }, tick) => ({
      tick,
      owners: planets.map(({ owner }) => owner),
      ships: planets.map(({ ships }) => ships),
      launches: launches[tick],
    })),
    flights,
    // The 2024 engine repeats itself at the turn limit.
    announcements: [...new Map(announcements.map((each) => [JSON.stringify(each), each])).values()],
    endTick: frames.length - 1,
    exactFromTick: 0,
    result: score === undefined ? undefined : { score, exact: true },
  };
}

/** Planets are points to the engine. Larger fields hold more of them, so they are drawn relatively smaller. */
const radiusOf = (size: number, field: number): number => 0.2 * Math.sqrt(field) * (1 + 1.2 * Math.min(size, 2));

/** Two editions write the same lines, and differ in how fast their fleets are. */
function editionOf({ players, map, frames }: Replay): Edition {
  const speaking = EDITIONS.filter(
    ({ colours, seats }) => colours[0] === players[0].colour && seats === players.length,
  );
  const fleet = frames.find(({ fleets }) => fleets.length > 0)?.fleets[0];
  const fits = ({ distancePerTurn }: Edition): boolean =>
    fleet !== undefined && turnsBetween(map[fleet.from], map[fleet.to], distancePerTurn) === fleet.needed;
  return speaking.find(fits) ?? speaking[0];
}

/** `launches` counts, by frame, the fleets seen so far. */
function flightsIn({ frames }: Replay): { flights: Flight[]; launches: number[] } {
  const flights = new Map<number, Flight>();
  const launches = frames.map(({ fleets }, tick) => {
    const endTick = tick + 1 < frames.length ? tick + 1 : NEVER;
    for (const { id, player, from, to, ships, elapsed, needed } of fleets) {
      const launchTick = tick - elapsed;
      const landTick = launchTick + needed;
      const flight = flights.get(id);
      if (flight) flight.endTick = endTick;
      else flights.set(id, { player, from, to, ships, launchTick, landTick, firstTick: tick, endTick, landings: [] });
    }
    return flights.size;
  });
  return { flights: [...flights.values()], launches };
}

/** The first team's score, if the log gets as far as deciding it. */
function scoreOf({ players, frames, notices }: Replay, edition: Edition): number | undefined {
  const { score } = rulesOf(edition);
  const onTotals = (frame: number): number => {
    const { planets, fleets } = frames[Math.min(frame, frames.length - 1)];
    const totals = [0, 0, 0];
    for (const { owner, ships } of planets) totals[sideOf(owner)] += ships;
    for (const { player, ships } of fleets) totals[sideOf(player)] += ships;
    return score(totals[1], totals[2]);
  };
  if (edition.suddenDeath) {
    const [notice] = notices;
    if (notice?.kind === 'fault') return notice.seat === 0 ? 0 : 100;
    return notice && onTotals(notice.frame);
  }
  if (!players.every(({ stats }) => stats.has('survive'))) return undefined;
  const survivor = players.findIndex(({ stats }) => stats.get('survive'));
  if (survivor >= 0) return sideOf(playerAt(survivor)) === 1 ? 100 : 0;
  return notices.some(({ kind }) => kind === 'out_of_turns' || kind === 'draw') || frames.length > edition.lastTurn
    ? onTotals(edition.lastTurn)
    : 50;
}
