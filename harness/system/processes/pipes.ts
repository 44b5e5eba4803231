// The judges give their bots real pipes. Node would give them sockets, on which opening /dev/stdin or /dev/stderr fails.

import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import type { OutputListener } from './child.ts';
import { pipePrefix } from './family.ts';
import { scratchFolder } from './reaper.ts';

const MADE_AT_ONCE = 96;
/** Ends a read of a pipe that is filled as fast as it is emptied. */
const MAX_READS_AT_ONCE = 16;

const unused: string[] = [];
let made = 0;

export interface Pipe {
  readonly path: string;
  readonly reader: number;
  readonly writer: number;
}

/** Never reused, so that nothing written in one match can be read in another. */
export function openPipe(): Pipe {
  if (unused.length === 0) {
    const paths = Array.from({ length: MADE_AT_ONCE }, () => `${pipePrefix(scratchFolder())}${made++}.fifo`);
    execFileSync('mkfifo', paths);
    unused.push(...paths);
  }
  const path = unused.pop() as string;
  // Opening either end alone would block until the other is open.
  const both = openSync(path, constants.O_RDWR);
  const pipe = { path, reader: openSync(path, constants.O_RDONLY), writer: openSync(path, constants.O_WRONLY) };
  closeSync(both);
  unlinkSync(path);
  return pipe;
}

const buffer = Buffer.allocUnsafe(2 ** 16);

/** Reads straight into one shared buffer, which spares a stream's work on each of thousands of lines. */
export class PipeReader {
  private readonly fd: number;
  private readonly listener: OutputListener;
  private readonly socket: Socket;
  private isClosed = false;

  constructor(fd: number, listener: OutputListener) {
    this.fd = fd;
    this.listener = listener;
    const onread = { buffer, callback: (length: number) => void listener.onBytes(buffer.subarray(0, length)) };
    this.socket = new Socket({ fd, readable: true, writable: false, onread } as SocketConstructorOpts);
    this.socket.on('end', listener.onEnd).on('error', listener.onEnd).resume();
  }

  readNow(): void {
    for (let reads = 0; reads < MAX_READS_AT_ONCE && !this.isClosed; reads++) {
      const length = this.socket.destroyed ? 0 : readWithoutWaiting(this.fd);
      if (length === undefined) return;
      if (length > 0) this.listener.onBytes(buffer.subarray(0, length));
      else {
        this.close();
        this.listener.onEnd();
      }
    }
  }

  close(): void {
    this.isClosed = true;
    this.socket.destroy();
  }
}

/** The socket has made the descriptor non-blocking. 0 means that no writer is left. */
function readWithoutWaiting(fd: number): number | undefined {
  try {
    return readSync(fd, buffer);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? undefined : 0;
  }
}

/** Writes straight to the pipe while there is room in it, which spares a stream's work too. */
export class PipeWriter {
  private readonly fd: number;
  private readonly socket: Socket;

  constructor(fd: number) {
    this.fd = fd;
    // A program may stop reading whenever it likes.
    this.socket = new Socket({ fd, readable: false, writable: true }).on('error', () => {});
  }

  get backlogBytes(): number {
    return this.socket.destroyed ? 0 : this.socket.writableLength;
  }

  write(text: string): void {
    if (this.socket.destroyed) return;
    const written = this.socket.writableLength > 0 ? 0 : writeWithoutWaiting(this.fd, text);
    if (written < Buffer.byteLength(text)) this.socket.write(Buffer.from(text).subarray(written));
  }

  close(): void {
    this.socket.destroy();
  }
}

function writeWithoutWaiting(fd: number, text: string): number {
  try {
    return writeSync(fd, text);
  } catch {
    // The socket waits for room, or finds that the reader has gone.
    return 0;
  }
}
