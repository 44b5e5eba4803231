import { Outlook } from '../../forecast/outlook.ts';
import { FormatError, linesOf } from '../../text.ts';
import { boardAt, type Flight, type Frame, type Playback, positionAt, type ReplayFormat } from '../playback.ts';
import { spacewar } from './index.ts';
import { parseReplay, type Replay } from './replay.ts';
import { FRAME_SECONDS, rules } from './rules.ts';
import { Tracker } from './tracker.ts';

/** Landings are worked out craft by craft. A usual match launches about 2,000. */
const MAX_CRAFTS = 2_000_000;

const tickAt = (seconds: number): number => Math.round(seconds / FRAME_SECONDS);
const rowsOf = (text: string): string[] => linesOf(text).map(({ words }) => `${words.join(' ')}\n`);
const mapRows = (rows: readonly string[]): number => 1 + Number(rows[0]);

export const judgeReplay: ReplayFormat = {
  description: 'a Space War replay, which begins with its planet count',
  recognises: (text) => /^\s*\d+[ \t]*([\r\n]|$)/.test(text),
  read(text) {
    const replay = parseReplay(text);
    check(replay, text);
    const playback = play(replay);
    return replay.endSeconds === undefined ? playback : { ...playback, result: estimate(playback) };
  },
  upTo(text, frame) {
    const rows = rowsOf(text);
    const ends = [mapRows(rows), ...rows.flatMap((row, index) => (row.includes(' PLANETS ') ? [index + 1] : []))];
    return rows.slice(0, ends[frame]).join('');
  },
  join(past, continuation) {
    const rows = continuation.split(/(?<=\n)/);
    return past + rows.slice(mapRows(rows)).join('');
  },
};

function check({ map, events }: Replay, text: string): void {
  let crafts = 0;
  for (const [index, { seconds, message }] of events.entries()) {
    const refusal = (cause: string): Error => new FormatError(linesOf(text)[map.length + 1 + index].number, cause);
    if (seconds < events[index - 1]?.seconds) throw refusal('its time is earlier than that of the line before');
    if (message.kind === 'echo') crafts += message.launch.ships;
    if (crafts > MAX_CRAFTS) throw refusal(`a replay may launch at most ${MAX_CRAFTS.toLocaleString('en')} crafts`);
  }
}

/** The replay has no landings, so they are inferred as a packed bot infers them. */
function play({ map, events, endSeconds }: Replay): Playback {
  const tracker = new Tracker(map);
  const { board } = tracker;
  const frameOf = (tick: number, readings: readonly { owner: number; ships: number }[]): Frame => ({
    tick,
    owners: readings.map(({ owner }) => owner),
    ships: readings.map(({ ships }) => ships),
  });
  const frames = [frameOf(0, map)];
  const flights: Flight[] = [];
  for (const { seconds, message } of events) {
    const tick = tickAt(seconds);
    if (message.kind === 'echo') {
      const { launch } = message;
      const landTick = tick + board.route(board.planets[launch.from], board.planets[launch.to]).expected;
      flights.push({ ...launch, launchTick: tick, landTick, firstFrame: frames.length, endFrame: frames.length });
      tracker.seeLaunch(launch, seconds);
      continue;
    }
    tracker.seePlanets(message.readings, seconds);
    for (const { id, ships, launched } of board.fleetsInFlight()) {
      flights[id].endFrame = frames.length + 1;
      if (ships < launched) flights[id].thinned = { ...flights[id].thinned, [frames.length]: ships };
    }
    frames.push(frameOf(tick, message.readings));
  }
  return {
    game: spacewar.id,
    players: [{ name: 'Player 1' }, { name: 'Player 2' }],
    field: undefined,
    planets: map.map(({ x, y, z, size }, name) => ({ name, x, y, z, size, radius: size })),
    frames,
    flights,
    announcements: [],
    endTick: tickAt(Math.max(endSeconds ?? 0, events.at(-1)?.seconds ?? 0)),
    result: undefined,
  };
}

/** The last reading is up to 0.1 s before the end. A game that stops early has a player with nothing left. */
function estimate(playback: Playback): Playback['result'] {
  const outlook = Outlook.of(boardAt(rules, positionAt(playback, playback.frames.length - 1)));
  const score = rules.score(outlook.total(1, playback.endTick), outlook.total(2, playback.endTick));
  const stoppedEarly = playback.endTick < rules.lastTick - tickAt(0.1);
  return stoppedEarly && score !== 50 ? { score: score > 50 ? 100 : 0, exact: true } : { score, exact: false };
}
