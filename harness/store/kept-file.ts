// A run's kept matches, in match order. Each is its place in the run and its length, as two 32-bit numbers, and its bytes.

import { fstatSync, readSync } from 'node:fs';
import { reading } from './records.ts';

const HEADER_BYTES = 8;

export function formatKept(index: number, packed: Buffer): Buffer {
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(index, 0);
  header.writeUInt32LE(packed.length, 4);
  return Buffer.concat([header, packed]);
}

export function readKept(path: string, index: number): Buffer | undefined {
  return reading(path, (file) => {
    const { start, entry } = seek(file, index);
    if (entry?.index !== index) return undefined;
    const packed = Buffer.alloc(entry.length);
    readSync(file, packed, 0, entry.length, start + HEADER_BYTES);
    return packed;
  });
}

/** How many bytes hold the matches before this one. */
export const bytesBefore = (path: string, index: number): number => reading(path, (file) => seek(file, index).start);

/** Finds the first whole entry for this match or a later one, or else the end of the whole entries. */
function seek(file: number, wanted: number): { start: number; entry?: { index: number; length: number } } {
  const { size } = fstatSync(file);
  const header = Buffer.alloc(HEADER_BYTES);
  let start = 0;
  while (readSync(file, header, 0, HEADER_BYTES, start) === HEADER_BYTES) {
    const entry = { index: header.readUInt32LE(0), length: header.readUInt32LE(4) };
    const end = start + HEADER_BYTES + entry.length;
    if (end > size) break;
    if (entry.index >= wanted) return { start, entry };
    start = end;
  }
  return { start };
}
