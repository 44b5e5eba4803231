import { StringDecoder } from 'node:string_decoder';
import type { Contest } from '../../../sdk/games/contest.ts';
import type { Fault } from '../../../sdk/games/game.ts';
import { notInstalled } from '../../bots/programs/this-system.ts';
import type { Ending } from '../../system/processes/process.ts';
import { LineQueue } from './line-queue.ts';
import type { HostStarter, ProgramHost, Variables } from './program-host.ts';

/** A program that does read may fall behind for a moment, and a judge would just wait for it. */
const CATCH_UP_POLLS = 25;
const POLL_MS = 10;

export interface ProgramListener {
  onStderr(text: string): void;
  /** It has written something, read its backlog, or ended. */
  onNews(): void;
  /** The machine could not start it, which is no fault of the bot's. */
  onError(error: Error): void;
}

/** One program in one match, as lines of text. */
export class Program {
  readonly lines: LineQueue;
  readonly host: ProgramHost;
  /** Set once it will write no more. */
  ending: Fault | undefined = undefined;
  private readonly contest: Contest;
  private readonly listener: ProgramListener;
  private catchUp: NodeJS.Timeout | undefined = undefined;

  constructor(start: HostStarter, variables: Variables, contest: Contest, listener: ProgramListener) {
    this.contest = contest;
    this.listener = listener;
    this.lines = new LineQueue(contest.crEndsLine);
    const [output, errors] = [new StringDecoder(), new StringDecoder()];
    this.host = start(variables, {
      onStdout: (bytes) => {
        this.lines.add(output.write(bytes));
        if (this.lines.flood) this.stop();
        listener.onNews();
      },
      onStderr: (bytes) => listener.onStderr(errors.write(bytes)),
      onEnd: (ending) => {
        if (ending.kind === 'not-started' && ending.error.code !== 'ENOENT') return listener.onError(ending.error);
        this.ending ??= faultOf(ending);
        listener.onNews();
      },
    });
  }

  /** Whether the judge would now be stuck in a write to it. */
  get blocksJudge(): boolean {
    return this.catchUp !== undefined;
  }

  write(text: string): void {
    if (this.ending) return;
    // Asked before the write, which on Windows always takes a moment.
    if (this.catchUp === undefined && this.hasFullInput()) this.awaitCatchUp();
    this.host.process.write(text);
  }

  stop(): void {
    this.host.stop();
    this.endCatchUp();
    this.ending ??= { kind: 'exit', message: 'it was stopped' };
  }

  private hasFullInput(): boolean {
    return this.host.process.hasUnread(this.contest.stdinBlocksAtBytes);
  }

  private awaitCatchUp(): void {
    let polls = 0;
    this.catchUp = setInterval(() => {
      const isFull = this.ending === undefined && this.hasFullInput();
      if (isFull && ++polls < CATCH_UP_POLLS) return;
      if (isFull)
        this.lines.abandon(
          `it left ${this.contest.stdinBlocksAtBytes >> 10} KB of its input unread; the real judge would hang`,
        );
      this.endCatchUp();
      this.listener.onNews();
    }, POLL_MS);
  }

  private endCatchUp(): void {
    clearInterval(this.catchUp);
    this.catchUp = undefined;
  }
}

function faultOf(ending: Ending): Fault {
  if (ending.kind === 'closed-output') return { kind: 'exit', message: 'it closed its output' };
  if (ending.kind === 'not-started') return { kind: 'crash', message: notInstalled(ending.error.path ?? '') };
  const { code, signal } = ending;
  if (code === 0) return { kind: 'exit', message: 'it exited before the game was over' };
  if (code === 127) return { kind: 'crash', message: 'a command that it runs was not found (status 127)' };
  return { kind: 'crash', message: signal ? `it was ended by ${signal}` : `it exited with status ${code}` };
}
