// The bytes of a kept match. Each part is compressed by itself, since each has patterns of its own.

import { constants, deflateSync, inflateSync } from 'node:zlib';

const LENGTH_BYTES = 4;

export function packParts(parts: readonly Uint8Array[]): Buffer {
  return Buffer.concat(
    parts.flatMap((part) => {
      const packed = compress(part);
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32LE(packed.length);
      return [length, packed];
    }),
  );
}

/** Throws if the bytes are damaged, which zlib's checksums show. */
export function unpackParts(bytes: Buffer): Buffer[] {
  const parts: Buffer[] = [];
  for (let end = 0; end < bytes.length; ) {
    const start = end + LENGTH_BYTES;
    end = start + bytes.readUInt32LE(end);
    parts.push(inflateSync(bytes.subarray(start, end)));
  }
  return parts;
}

/** In a random bot's choices, the repeats that zlib finds cost more than they save. */
function compress(part: Uint8Array): Buffer {
  const withRepeats = deflateSync(part);
  if (withRepeats.length < 500) return withRepeats;
  const without = deflateSync(part, { strategy: constants.Z_HUFFMAN_ONLY });
  return without.length < withRepeats.length ? without : withRepeats;
}

/** Seven bits to a byte, with the eighth set where more follow (LEB128). */
export function formatNumbers(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function parseNumbers(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [number, scale] = [0, 1];
  for (const byte of bytes) {
    number += (byte % 128) * scale;
    scale *= 128;
    if (byte >= 128) continue;
    numbers.push(number);
    [number, scale] = [0, 1];
  }
  return numbers;
}
