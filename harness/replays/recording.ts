// Finds the match that a user names: a replay file, a pipe, or a match of a stored run.

import { createReadStream, existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Readable } from 'node:stream';
import type { MatchRecord } from '../../analysis/record.ts';
import type { MatchView } from '../../analysis/viewer/match-view.ts';
import { FormatError } from '../../sdk/text.ts';
import { Pool } from '../execution/pool.ts';
import type { Batch } from '../model/batch.ts';
import { indexOf } from '../store/records.ts';
import { batchOf, Store } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { systemCause, UsageError } from '../system/errors.ts';
import { isFolder } from '../system/files.ts';
import { type Details, detailsBeside, detailsOf } from './details.ts';
import { forkCommand } from './fork-command.ts';
import { matchViewOf, wholeReplay } from './match-view.ts';
import { cautionAbout, keptTranscript, recordNumbered, usualRecord, wentTheSameWay } from './stored-match.ts';

export const STDIN = '-';
const MAX_MEGABYTES = 64;

export interface Recording {
  /** As the judge writes it. */
  readonly replay: string;
  readonly view: MatchView;
  /** For a file of its own. */
  readonly name: string;
  /** The first seat of the user's own team, as far as that is known. */
  readonly seat: number;
  /** Undefined unless it was played here. */
  readonly details: Details | undefined;
  /** For a match of a run: false if it had to be played again, and went another way. */
  readonly isScored?: boolean;
}

export interface RecordingOptions {
  readonly match?: number;
  readonly results?: string;
}

export async function openRecording(source: string, { match, results }: RecordingOptions): Promise<Recording> {
  if (source === STDIN || (existsSync(source) && !isFolder(source))) {
    if (match !== undefined) throw new UsageError(`--match is for a stored run, and ${labelOf(source)} is one match`);
    return fileRecording(source, await readReplay(source));
  }
  const run = runNamed(source, results);
  const record = pick(run, match);
  return Pool.with(1, (pool) => storedRecording(pool, run, batchOf(run), record));
}

const labelOf = (source: string): string => (source === STDIN ? 'standard input' : source);

/** `onText` is given all that has been read so far. */
export async function readReplay(source: string, onText?: (text: string) => void): Promise<string> {
  const stream: Readable = source === STDIN ? process.stdin : createReadStream(source);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  try {
    for await (const bytes of stream) {
      text += decoder.decode(bytes, { stream: true });
      if (text.length > MAX_MEGABYTES * 2 ** 20)
        throw new UsageError(`${labelOf(source)} is over the limit of ${MAX_MEGABYTES} MB`);
      onText?.(text);
    }
  } catch (error) {
    throw systemCause(error) ? new UsageError(`cannot read ${labelOf(source)}: ${systemCause(error)}`) : error;
  }
  return text;
}

export function fileRecording(source: string, replay: string): Recording {
  const details = source === STDIN ? undefined : detailsBeside(source, replay);
  try {
    const view = matchViewOf(replay, details, basename(labelOf(source)));
    return { replay, view, name: source === STDIN ? 'piped' : basename(source), seat: 0, details };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new UsageError(`${labelOf(source)}, line ${error.line}: ${error.message}`);
  }
}

function runNamed(source: string, results: string | undefined): StoredRun {
  try {
    return new Store(results).open(source);
  } catch (error) {
    if (error instanceof UsageError) error.message = `${source} is no replay file, and ${error.message}`;
    throw error;
  }
}

function pick(run: StoredRun, match: number | undefined): MatchRecord {
  const picked = match === undefined ? usualRecord(run) : recordNumbered(run, match);
  if (picked) return picked;
  const played = run.played();
  throw new UsageError(
    played === 0 ? `run ${run.id} has no matches yet` : `--match takes a number from 1 to ${played} for that run`,
  );
}

/** The pool's bots play it again, unless the run has kept it. */
export async function storedRecording(
  pool: Pool,
  run: StoredRun,
  batch: Batch,
  record: MatchRecord,
): Promise<Recording> {
  const index = indexOf(record, batch.pairings.length);
  const transcript = record.kept ? keptTranscript(run, batch, record) : await pool.transcribe(batch, index);
  const replay = wholeReplay(batch, index, transcript.replay);
  const isScored = wentTheSameWay(record, transcript.record);
  const caution = record.kept ? undefined : cautionAbout(batch, record, transcript.record);
  const details = detailsOf(batch, index, transcript);
  const view = matchViewOf(replay, details, `match ${index + 1} of run ${run.id}${caution ? ` · ${caution}` : ''}`);
  const fork = forkCommand(details, [run.id, '--match', index + 1], run.root);
  return { replay, view: { ...view, fork }, name: `${run.id}-${index + 1}`, seat: record.seat, details, isScored };
}
