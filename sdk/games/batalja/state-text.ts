// The P and F lines of a turn. A state can have hundreds, and joining that many small strings would be most of what a
// match with programs costs, so they are put together as bytes.

import type { Board } from '../../board.ts';
import type { Edition } from './editions.ts';
import { colourOf, formatPlanetStart } from './protocol.ts';

const MAX_LINE_BYTES = 128;
const [LF, SPACE, ZERO, F] = [10, 32, 48, 70];

const decoder = new TextDecoder();
/** What never changes in each planet's line. */
const planetStarts = new WeakMap<Board, readonly string[]>();
let bytes = new Uint8Array(0);

export function formatState(edition: Edition, board: Board): string {
  const { planets, tick } = board;
  const fleets = board.fleetsInFlight();
  const room = MAX_LINE_BYTES * (planets.length + fleets.length);
  if (bytes.length < room) bytes = new Uint8Array(2 * room);
  const out = bytes;
  const starts = startsOf(board);
  let at = 0;
  for (const planet of planets) {
    at = putNumber(out, putText(out, at, starts[planet.id]), board.wholeShips(planet));
    out[at++] = SPACE;
    at = putText(out, at, colourOf(edition, planet.owner));
    out[at++] = LF;
  }
  for (const { id, ships, from, to, launchTick, player } of fleets) {
    out[at++] = F;
    at = putNumber(out, at, edition.firstFleetId + id);
    at = putNumber(out, at, ships);
    at = putNumber(out, at, from.name);
    at = putNumber(out, at, to.name);
    at = putNumber(out, at, tick - launchTick);
    at = putNumber(out, at, board.route(from, to).expected);
    if (edition.teams) {
      out[at++] = SPACE;
      at = putText(out, at, colourOf(edition, player));
    }
    out[at++] = LF;
  }
  return decoder.decode(out.subarray(0, at));
}

function startsOf(board: Board): readonly string[] {
  const starts = planetStarts.get(board) ?? board.planets.map((planet) => formatPlanetStart(planet.name, planet));
  planetStarts.set(board, starts);
  return starts;
}

/** These two return where the next byte goes. */
function putText(out: Uint8Array, at: number, text: string): number {
  for (let index = 0; index < text.length; index++) out[at + index] = text.charCodeAt(index);
  return at + text.length;
}

/** With a space before it. */
function putNumber(out: Uint8Array, at: number, value: number): number {
  out[at] = SPACE;
  if (value < 0 || (value | 0) !== value) return putText(out, at + 1, String(value));
  let end = at + 2;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let place = end - 1, rest = value | 0; place > at; place--) {
    const tens = (rest / 10) | 0;
    out[place] = ZERO + rest - 10 * tens;
    rest = tens;
  }
  return end;
}
