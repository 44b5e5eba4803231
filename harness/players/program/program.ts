import { spawn } from 'node:child_process';
import {
  closeSync,
  constants,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { Fault } from '../../../sdk/games/game.ts';
import { builtFolder } from '../../bots/programs/cache.ts';
import { RUN } from '../../bots/programs/launchers.ts';
import { openPipe, readFrom, writeTo } from '../../system/processes/pipes.ts';
import { scratchFolder, watchOver } from '../../system/processes/reaper.ts';
import { LineQueue } from './line-queue.ts';

const MAX_UNREAD_INPUT_BYTES = 2 ** 20;
/** How long its exit status and last words may trail the end of its output. */
const LAST_WORDS_MS = 500;
const LARGE_BYTES = 2 ** 20;

export interface ProgramOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly crEndsLine: boolean;
  onStderr(text: string): void;
  /** It has written something, or ended. */
  onNews(): void;
  /** The machine could not start it, which is no fault of the bot's. */
  onError(error: Error): void;
}

/** One compiled program, running in a folder of its own, in a process group of its own. */
export class Program {
  readonly folder = mkdtempSync(join(scratchFolder(), 'bot-'));
  readonly lines: LineQueue;
  readonly pid: number | undefined;
  /** Set once it will write no more. */
  ending: Fault | undefined = undefined;
  private readonly stdin: Socket;
  private readonly readers: readonly Socket[];
  private readonly kill: () => void;
  private readonly onNews: () => void;
  private status: Fault | undefined = undefined;
  private readonly open = { stdout: true, stderr: true };
  private lastWords: NodeJS.Timeout | undefined = undefined;

  constructor(hash: string, { env, crEndsLine, onStderr, onNews, onError }: ProgramOptions) {
    copyFolder(builtFolder(hash), this.folder);
    this.lines = new LineQueue(crEndsLine);
    this.onNews = onNews;
    const [input, output, errors] = [openPipe(), openPipe(), openPipe()];
    const stdio = [input.reader, output.writer, errors.writer];
    const child = spawn(`./${RUN}`, { cwd: this.folder, env, stdio, detached: true });
    this.pid = child.pid;
    this.kill = watchOver(child.pid);
    for (const fd of stdio) closeSync(fd);

    child.on('exit', (code, signal) => this.noteStatus(statusFault(code, signal)));
    child.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') return onError(error);
      this.noteStatus({ kind: 'crash', message: `the interpreter on the first line of ${RUN} is not installed` });
    });
    const [outputText, errorText] = [new StringDecoder(), new StringDecoder()];
    const hear = (bytes: Buffer, length: number): void => {
      this.lines.add(outputText.write(bytes.subarray(0, length)));
      if (this.lines.flood) this.kill();
      onNews();
    };
    this.stdin = writeTo(input.writer);
    this.readers = [
      readFrom(output.reader, hear, () => this.noteClosed('stdout')),
      readFrom(
        errors.reader,
        (bytes, length) => onStderr(errorText.write(bytes.subarray(0, length))),
        () => this.noteClosed('stderr'),
      ),
    ];
  }

  write(text: string): void {
    if (this.stdin.writableLength <= MAX_UNREAD_INPUT_BYTES) this.stdin.write(text);
    else this.lines.flood ??= 'it left 1 MB of its input unread; the real judge would hang';
  }

  /** Ends it, and all that it started. */
  stop(): void {
    this.kill();
    clearTimeout(this.lastWords);
    this.ending ??= { kind: 'exit', message: 'it was stopped' };
    for (const socket of [this.stdin, ...this.readers]) socket.destroy();
  }

  removeFolder(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private noteStatus(status: Fault): void {
    this.status = status;
    this.settle();
  }

  private noteClosed(stream: 'stdout' | 'stderr'): void {
    this.open[stream] = false;
    this.settle();
  }

  private settle(): void {
    if (this.ending || this.open.stdout) return;
    const end = (): void => {
      this.ending ??= this.status ?? { kind: 'exit', message: 'it closed its output' };
      this.onNews();
    };
    if (this.status && !this.open.stderr) end();
    else this.lastWords ??= setTimeout(end, LAST_WORDS_MS);
  }
}

function statusFault(code: number | null, signal: string | null): Fault {
  if (code === 0) return { kind: 'exit', message: 'it exited before the game was over' };
  if (code === 127) return { kind: 'crash', message: 'a command that it runs was not found (status 127)' };
  return { kind: 'crash', message: signal ? `it was ended by ${signal}` : `it exited with status ${code}` };
}

function copyFolder(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else if (entry.isDirectory()) {
      mkdirSync(target);
      copyFolder(source, target);
    } else if (isLargeCode(source)) symlinkSync(source, target);
    else copyFileSync(source, target, constants.COPYFILE_FICLONE);
  }
}

/** A bundled runtime or library is slow to copy, and no bot writes to it. */
function isLargeCode(path: string): boolean {
  const { size, mode } = statSync(path);
  return size > LARGE_BYTES && ((mode & 0o111) !== 0 || path.endsWith('.jar'));
}
