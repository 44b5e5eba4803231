// The judges give their bots real pipes. Node would give them sockets, on which opening /dev/stdin or /dev/stderr fails.

import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, unlinkSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from './reaper.ts';

const MADE_AT_ONCE = 96;

const unused: string[] = [];
let made = 0;

export interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/** Never reused, so that nothing written in one match can be read in another. */
export function openPipe(): Pipe {
  if (unused.length === 0) {
    const paths = Array.from({ length: MADE_AT_ONCE }, () => join(scratchFolder(), `pipe-${made++}`));
    execFileSync('mkfifo', paths);
    unused.push(...paths);
  }
  const path = unused.pop() as string;
  // Opening either end alone would block until the other is open.
  const both = openSync(path, constants.O_RDWR);
  const pipe = { reader: openSync(path, constants.O_RDONLY), writer: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  unlinkSync(path);
  return pipe;
}

const buffer = Buffer.allocUnsafe(2 ** 16);

/** Reads straight into one shared buffer, which spares a stream's work on each of thousands of lines. */
export function readFrom(fd: number, onBytes: (buffer: Buffer, length: number) => void, onEnd: () => void): Socket {
  const onread = { buffer, callback: (length: number) => void onBytes(buffer, length) };
  const socket = new Socket({ fd, readable: true, writable: false, onread } as SocketConstructorOpts);
  return socket.on('end', onEnd).on('error', onEnd).resume();
}

export function writeTo(fd: number): Socket {
  // A program may stop reading whenever it likes.
  return new Socket({ fd, readable: false, writable: true }).on('error', () => {});
}
