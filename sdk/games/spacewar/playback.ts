import { NEUTRAL, NEVER, opposing } from '../../rules.ts';
import { FormatError, linesOf } from '../../text.ts';
import { boardAt, type Playback, type ReplayFormat, type Start } from '../playback.ts';
import { Positions } from '../positions.ts';
import { estimateLandings } from './estimated-landings.ts';
import { replayExactly } from './exact-landings.ts';
import { frameOf, landDownTo, tickAt } from './flights.ts';
import { spacewar } from './index.ts';
import { parseReplay, type Replay } from './replay.ts';
import { rules } from './rules.ts';

/** Landings are worked out craft by craft. A usual match launches about 2,000. */
const MAX_CRAFTS = 2_000_000;

const rowsOf = (text: string): string[] => linesOf(text).map(({ words }) => `${words.join(' ')}\n`);
const mapRows = (rows: readonly string[]): number => 1 + Number(rows[0]);

export const judgeReplay: ReplayFormat = {
  description: 'a Space War replay, which begins with its planet count',
  recognises: (text) => /^\s*\d+[ \t]*([\r\n]|$)/.test(text),
  read(text, known) {
    const replay = parseReplay(text);
    check(replay, text);
    return play(replay, known?.starts ?? []);
  },
  upTo(text, tick) {
    const rows = rowsOf(text);
    const happened = parseReplay(text).events.filter(({ seconds }) => tickAt(seconds) <= tick);
    return rows.slice(0, mapRows(rows) + happened.length).join('');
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
    if (tickAt(seconds) < tickAt(events[index - 1]?.seconds))
      throw refusal('its time is earlier than that of the line before');
    if (message.kind === 'echo') crafts += message.launch.ships;
    if (crafts > MAX_CRAFTS) throw refusal(`a replay may launch at most ${MAX_CRAFTS.toLocaleString('en')} crafts`);
  }
}

/** A replay holds no landings. Those of the kit's own matches are worked out from their seeds, and others estimated. */
function play(replay: Replay, starts: readonly Start[]): Playback {
  const { map, events, endSeconds } = replay;
  const estimated: Playback = {
    game: spacewar.id,
    players: [{ name: 'Player 1' }, { name: 'Player 2' }],
    field: undefined,
    planets: map.map(({ x, y, z, size }, name) => ({ name, x, y, z, size, radius: size })),
    ...estimateLandings(replay),
    announcements: [],
    endTick: tickAt(Math.max(endSeconds ?? 0, events.at(-1)?.seconds ?? 0)),
    exactFromTick: NEVER,
    result: undefined,
  };
  const playback = replayExactly(estimated, starts) ?? estimated;
  return endSeconds === undefined ? playback : withEnding(playback);
}

/** Adds the result, and a frame at the very end, which comes up to 0.1 s after the last reading. */
function withEnding(playback: Playback): Playback {
  const { flights, frames, endTick, exactFromTick } = playback;
  const board = boardAt(rules, new Positions(rules, playback).at(endTick));
  let score = rules.score(board.total(1), board.total(2));
  let exact = exactFromTick <= endTick;
  // A game that stops early has a player with nothing left, whatever the estimated landings say.
  if (!exact && score !== 50 && endTick < rules.lastTick - tickAt(0.1)) {
    const loser = opposing(score > 50 ? 1 : 2);
    for (const planet of board.planets) if (planet.owner === loser) board.setGarrison(planet, NEUTRAL, 0);
    for (const flight of flights) if (flight.player === loser) landDownTo(flight, 0, endTick);
    [score, exact] = [loser === 2 ? 100 : 0, true];
  }
  const earlier = frames.filter(({ tick }, index) => index === 0 || tick < endTick);
  return {
    ...playback,
    frames: [...earlier, frameOf(endTick, board.planets, flights.length)],
    result: { score, exact },
  };
}
