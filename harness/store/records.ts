import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { is } from 'valibot';
import type { MatchRecord } from '../../analysis/record.ts';
import { trying, UsageError } from '../system/errors.ts';
import { RECORD } from './schemas.ts';

const CHUNK_BYTES = 2 ** 16;
const MAX_LINE_MEGABYTES = 4;
const NEWLINE = 10;

/** Where the whole records in a file end. Anything after that is a line that a crash cut short. */
export interface Extent {
  readonly records: number;
  readonly bytes: number;
  readonly lacksNewline: boolean;
}

/** Reads a run's records in order, a little at a time. A gap, a double or a damaged line is an error. */
export function readRecords(path: string, pairings: number, onRecord: (record: MatchRecord) => void): Extent {
  const decoder = new TextDecoder();
  let records = 0;
  let lineNumber = 1;
  const damaged = (cause: string): Error => new UsageError(`${path}, line ${lineNumber}: ${cause}`);
  const take = (record: MatchRecord | undefined): void => {
    if (record === undefined) throw damaged('this is not the record of a match');
    const index = indexOf(record, pairings);
    if (index !== records || record.pairing >= pairings)
      throw damaged(`match ${records + 1} should come next, not match ${index + 1}`);
    records++;
    onRecord(record);
  };

  return reading(path, (file) => {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let rest = Buffer.alloc(0);
    let bytes = 0;
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      const text = Buffer.concat([rest, chunk.subarray(0, size)]);
      const end = text.lastIndexOf(NEWLINE) + 1;
      for (const line of decoder.decode(text.subarray(0, end)).split('\n').slice(0, -1)) {
        if (line.trim() !== '') take(parseRecord(line));
        lineNumber++;
      }
      bytes += end;
      rest = text.subarray(end);
      if (rest.length > MAX_LINE_MEGABYTES * 2 ** 20) throw damaged(`it is over ${MAX_LINE_MEGABYTES} MB long`);
    }
    if (rest.includes('\r{')) throw damaged('its lines must end in LF or CRLF');
    const last = parseRecord(decoder.decode(rest));
    if (last) take(last);
    return { records, bytes: last ? bytes + rest.length : bytes, lacksNewline: last !== undefined };
  });
}

/** How many records a file holds, from its end alone. */
export function countRecords(path: string, pairings: number): number {
  const tail = reading(path, (file) => {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const start = Math.max(0, fstatSync(file).size - CHUNK_BYTES);
    return chunk.toString('utf8', 0, readSync(file, chunk, 0, CHUNK_BYTES, start));
  });
  const last = tail.split('\n').slice(-3).map(parseRecord).findLast(Boolean);
  return last ? indexOf(last, pairings) + 1 : 0;
}

/** A record's place in its run, from 0. */
export const indexOf = ({ match, pairing }: MatchRecord, pairings: number): number => match * pairings + pairing;

function parseRecord(line: string): MatchRecord | undefined {
  try {
    const record: MatchRecord = JSON.parse(line);
    return is(RECORD, record) ? record : undefined;
  } catch {
    return undefined;
  }
}

export function reading<Result>(path: string, use: (file: number) => Result): Result {
  const file = trying(`read ${path}`, () => openSync(path, 'r'));
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}
