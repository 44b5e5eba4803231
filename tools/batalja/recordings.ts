// A recording is a folder with a real engine's log, and every byte that each seat received (.in) and sent (.out).

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../sdk/board.ts';
import { bataljaEditions } from '../../sdk/games/batalja/index.ts';
import { parseReplay, type Replay } from '../../sdk/games/batalja/replay.ts';
import { ENGINE_FAILURE, forfeitText } from '../../sdk/games/batalja/reply.ts';
import { type Game, playUntil } from '../../sdk/games/game.ts';
import { FormatError, quote } from '../../sdk/text.ts';

export const LOG_FILE = 'engine.log';

interface Absence {
  readonly seat: number;
  /** The turns played before it. */
  readonly tick: number;
  readonly kind: 'timeout' | 'exit';
}

interface Played {
  log: string;
  /** By seat. */
  readonly inputs: string[];
}

// One character per byte, so that text is compared byte for byte.
const readBytes = (folder: string, file: string): string => readFileSync(join(folder, file), 'latin1');

/** A seat whose folder had no program left no files. The kit refuses to start such a match. */
export function isPlayable(folder: string): boolean {
  const log = readBytes(folder, LOG_FILE);
  const colours = [...log.matchAll(/^C .+ ([a-z]+)( \d)?$/gm)].map((match) => match[1]);
  return !/>L exit$/m.test(log) || colours.every((colour) => existsSync(join(folder, `${colour}.in`)));
}

/** Plays a recording on the referee that batches use, and returns the first difference, if any. */
export function checkRecording(folder: string): string | undefined {
  try {
    return compare(folder);
  } catch (error) {
    if (error instanceof FormatError) return `${LOG_FILE}, line ${error.line}: ${error.message}`;
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return (error as Error).message;
    throw error;
  }
}

function compare(folder: string): string | undefined {
  const recorded = readBytes(folder, LOG_FILE);
  const replay = parseReplay(recorded);
  const game = bataljaEditions.find((edition) => isFor(edition, replay));
  if (game === undefined) return `no edition has ${replay.players.length} players on a field of ${replay.field}`;
  const absence = absenceIn(recorded, replay);
  const outputs = replay.players.map(({ colour }) => readBytes(folder, `${colour}.out`));
  const { log, inputs } = play(game, replay, outputs, absence);

  // Where the real engine hung or threw, ours plays on.
  const hung = game.rules.halfOnly ? log.includes(` ${ENGINE_FAILURE}: `) : !recorded.includes('\nSTAT: ');
  if (hung && replay.frames.length < firstFaultFrame(log)) return `${LOG_FILE} stops with no fault to explain it`;
  const hasExited = (seat: number): boolean => absence?.kind === 'exit' && absence.seat === seat;
  return replay.players.reduce(
    (found, { colour }, seat) =>
      found ?? difference(`${colour}.in`, readBytes(folder, `${colour}.in`), inputs[seat], hung || hasExited(seat)),
    difference(LOG_FILE, inSeatOrder(recorded), log, hung),
  );
}

/** The first edition that fits is the one that follows a real engine. */
function isFor(game: Game, { field, players }: Replay): boolean {
  return game.seats === players.length && game.formatMap([]).startsWith(`U ${field} `);
}

/** The first timeout or exit. Only the log tells of it: a reply that came too late is in the .out file all the same. */
function absenceIn(log: string, { notices, players }: Replay): Absence | undefined {
  for (const { seat, frame, text } of notices)
    for (const kind of ['timeout', 'exit'] as const)
      if (
        seat !== undefined &&
        text === forfeitText(`L ${kind}`) &&
        log.includes(`\n${players[seat].name}>L ${kind}\n`)
      )
        return { seat, tick: frame, kind };
  return undefined;
}

function play(game: Game, { map, players }: Replay, outputs: readonly string[], absence?: Absence): Played {
  const board = new Board(game.rules, map);
  const referee = game.referee(board, 0);
  const played = { log: '', inputs: players.map(() => '') };
  const names = players.map(({ name }) => name);
  referee.record((text) => (played.log += text), names);
  for (const [seat, name] of names.entries())
    referee.seatProgram(seat, (text) => (played.inputs[seat] += text), { name, waitedFor: true });
  const unread = outputs.map((output) =>
    output
      .split(/\r\n|\n|\r/)
      .slice(0, -1)
      .reverse(),
  );
  const seats = unread.map((_, seat) => ({
    look: (): boolean => {
      if (seat === absence?.seat && board.tick === absence.tick) unread[seat] = [];
      let line = unread[seat].pop();
      while (line !== undefined && !referee.hear(seat, line)) line = unread[seat].pop();
      if (line === undefined) referee.retire(seat, { kind: 'timeout', message: 'its output ends here' });
      return true;
    },
  }));
  if (absence?.kind === 'exit') {
    playUntil(referee, seats, absence.tick);
    referee.retire(absence.seat, { kind: 'exit', message: 'it has ended' });
  }
  playUntil(referee, seats, Number.POSITIVE_INFINITY);
  return played;
}

function firstFaultFrame(log: string): number {
  return (parseReplay(log).notices.find(({ kind }) => kind === 'fault')?.frame ?? Number.POSITIVE_INFINITY) + 1;
}

/** The 2011 engine lists its two players in either order. */
const inSeatOrder = (log: string): string => log.replace(/^(C .* blue\n)(C .* red\n)/m, '$2$1');

function difference(file: string, recorded: string, ours: string, mayStopEarly: boolean): string | undefined {
  if (mayStopEarly ? ours.startsWith(recorded) : ours === recorded) return undefined;
  const [recordedLines, ourLines] = [recorded, ours].map((text) => text.split(/(?<=\n)/));
  let index = 0;
  while (recordedLines[index] === ourLines[index]) index++;
  const show = (line: string | undefined): string => (line === undefined ? 'nothing' : quote(line));
  return `${file}, line ${index + 1}: ours has ${show(ourLines[index])} for ${show(recordedLines[index])}`;
}
