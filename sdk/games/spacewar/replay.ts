import type { Board, GameMap } from '../../board.ts';
import { type Field, FormatError, type Line, linesOf, quote, readNumber } from '../../text.ts';
import type { Write } from '../game.ts';
import { formatMap, readMap } from './maps.ts';
import { formatEcho, formatPlanets, formatReal, type Launch, type Message, parseMessage } from './protocol.ts';
import { FRAME_SECONDS } from './rules.ts';

const SNAPSHOT_FRAMES = Math.ceil(0.1 / FRAME_SECONDS);

/** Writes the judge's game.replay: all from the first player's point of view. */
export class ReplayWriter {
  nextSnapshotTick: number;
  private readonly board: Board;
  private readonly write: Write;

  constructor(board: Board, write: Write) {
    this.board = board;
    this.write = write;
    this.nextSnapshotTick = board.tick + SNAPSHOT_FRAMES;
    write(formatMap(board.planets));
  }

  /** The map has no room for the time or for fleets, so a record that begins in the middle of a game adds them. */
  catchUp(): void {
    const { board } = this;
    for (const { player, from, to, ships, launchTick } of board.fleetsInFlight())
      this.stamp(formatEcho({ player, from: from.id, to: to.id, ships }, 1), Math.max(0, launchTick));
    if (board.tick > 0 || board.fleets.length > 0) this.stamp(formatPlanets(board, 1));
  }

  launch(launch: Launch): void {
    this.stamp(formatEcho(launch, 1));
  }

  snapshot(): void {
    this.stamp(formatPlanets(this.board, 1));
    this.nextSnapshotTick += SNAPSHOT_FRAMES;
  }

  end(): void {
    this.stamp('END\n');
  }

  private stamp(line: string, tick = this.board.tick): void {
    this.write(`${formatReal(tick * FRAME_SECONDS)} ${line}`);
  }
}

export interface ReplayEvent {
  readonly seconds: number;
  readonly message: Message;
}

export interface Replay {
  readonly map: GameMap;
  readonly events: readonly ReplayEvent[];
  /** Undefined if the file is cut short. */
  readonly endSeconds: number | undefined;
}

const TIME: Field = { name: 'time', min: 0, max: 3600 };
const POPULATION: Field = { name: 'population', min: 0, max: 1e9 };
const OWNER: Field = { name: 'owner', min: 0, max: 2, whole: true };

export function parseReplay(text: string): Replay {
  const lines = linesOf(text);
  const map = readMap(lines);
  const planet: Field = { name: 'planet', min: 0, max: map.length - 1, whole: true };
  const fieldsAfter = new Map<string, readonly Field[]>([
    ['SEND', [{ ...OWNER, name: 'sender', min: 1 }, planet, planet, { name: 'count', min: 1, max: 1e9, whole: true }]],
    ['PLANETS', map.flatMap(() => [POPULATION, OWNER])],
    ['END', []],
  ]);
  const body = lines.slice(map.length + 1);
  // A last line with no line end may have lost digits, and still look whole.
  if (!/(\bEND|[\r\n])\s*$/.test(text.slice(-100))) body.pop();
  const events: ReplayEvent[] = [];
  for (const line of body) {
    const seconds = readNumber(line, 0, TIME);
    checkFields(line, fieldsAfter.get(line.words[1]));
    const message = parseMessage(line.words.slice(1));
    if (message === undefined) return { map, events, endSeconds: seconds };
    events.push({ seconds, message });
  }
  return { map, events, endSeconds: undefined };
}

function checkFields(line: Line, fields: readonly Field[] | undefined): void {
  if (fields === undefined)
    throw new FormatError(
      line.number,
      `expected SEND, PLANETS or END after the time, not ${quote(line.words[1] ?? '')}`,
    );
  for (const [index, field] of fields.entries()) readNumber(line, index + 2, field);
  if (line.words.length > fields.length + 2)
    throw new FormatError(line.number, `${line.words[1]} takes ${fields.length} values, not ${line.words.length - 2}`);
}
