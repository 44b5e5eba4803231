// What we know of a match that we played, beyond the judge's own record of it.

import { createHash } from 'node:crypto';
import { basename, join, parse } from 'node:path';
import type { Conduct } from '../../analysis/record.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { Start } from '../../sdk/games/playback.ts';
import { type Batch, type BeforeFork, seating, setupAt, startingPosition } from '../model/batch.ts';
import type { LogEntry, Transcript } from '../model/transcript.ts';
import { DETAILS } from '../store/schemas.ts';
import { isFile } from '../system/files.ts';
import { readJson } from '../system/json-file.ts';

export interface Details {
  readonly game: string;
  readonly seed: number;
  /** By seat. */
  readonly names: readonly string[];
  readonly logs: readonly (readonly LogEntry[])[];
  readonly conduct: readonly Conduct[];
  readonly programSeats?: readonly number[];
  /** With the replay's launches, it gives every tick exactly. */
  readonly start?: Start;
  readonly forkTick?: number;
  readonly earlier?: BeforeFork;
  /** The first team's. Undefined while the match is under way. */
  readonly score?: number;
}

/** As they are before the match begins. */
export function detailsAt(batch: Batch, index: number): Details {
  const game = gameOf(batch);
  const setup = setupAt(batch, index);
  const { pairing, seed, seat, map } = setup;
  const bots = seating(batch.pairings[pairing], seat, game.seats).map((bot) => batch.bots[bot]);
  return {
    game: game.id,
    seed,
    names: bots.map(({ name }) => name),
    logs: [],
    conduct: [],
    programSeats: bots.flatMap(({ build }, seat) => (build.kind === 'program' ? [seat] : [])),
    start: { seed, position: startingPosition(game, setup) },
    forkTick: map?.fork?.tick,
    earlier: map?.fork?.earlier,
  };
}

/** In time order. */
export const startsIn = ({ earlier, start }: Details): Start[] => [
  ...(earlier?.starts ?? []),
  ...(start ? [start] : []),
];

export function detailsOf(batch: Batch, index: number, { record, seats }: Transcript): Details {
  const { score, seat, conduct = [] } = record;
  const logs = seats.map(({ log }) => log);
  return { ...detailsAt(batch, index), logs, conduct, score: seat === 0 ? score : 100 - score };
}

export function logFolderOf(replayPath: string): string {
  const { dir, name } = parse(replayPath);
  return join(dir, `${name}.logs`);
}

/** Named after the whole file, since game.replay and game.log share a folder. */
export const detailsFileOf = (replayPath: string): string =>
  join(logFolderOf(replayPath), `${basename(replayPath)}.json`);

/** White space is left out, so that a replay saved again on Windows keeps its details. */
export const hashOf = (replay: string): string => createHash('sha256').update(replay.replace(/\s+/g, '')).digest('hex');

export const formatDetails = (details: Details, replay: string): string =>
  `${JSON.stringify({ replay: hashOf(replay), ...details })}\n`;

/** Undefined unless the details beside a replay are of that very match: the real judge may have overwritten it. */
export function detailsBeside(replayPath: string, replay: string): Details | undefined {
  const path = detailsFileOf(replayPath);
  const details = isFile(path) ? readJson<Details & { replay: string }>(path, DETAILS) : undefined;
  return details?.replay === hashOf(replay) ? details : undefined;
}
