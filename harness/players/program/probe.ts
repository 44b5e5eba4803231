// Shows a compiled program the start of a game, to stop a run that could only fail over and over.

import { setTimeout } from 'node:timers/promises';
import { indent, printable } from '../../../analysis/terminal/style.ts';
import { Board } from '../../../sdk/board.ts';
import { DEFAULT_THINK_EVERY_MS } from '../../../sdk/bot.ts';
import type { Game, Referee } from '../../../sdk/games/game.ts';
import { Random } from '../../../sdk/random.ts';
import { parameterVariables } from '../../bots/programs/environment.ts';
import type { ProgramBuild } from '../../model/build.ts';
import { isScaled } from '../../model/clocks.ts';
import type { BatchOptions } from '../../model/options.ts';
import { UsageError } from '../../system/errors.ts';
import { escapesFaketime } from './faketime.ts';
import { Program } from './program.ts';
import { clockVariables, inNewProcess } from './program-host.ts';
import { ReplyDeadline } from './reply-deadline.ts';
import { causeOfSilence } from './silence.ts';

/** A program that is silent for this long has at least started. */
const STARTED_MS = 1500;
const REACTION_MS = 300;
const MAX_LINES = 1000;
const STDERR_SHOWN = 2000;

/** Throws a UsageError for a program that dies before its first line, never answers, or escapes a scaled clock. */
export async function probeProgram(
  name: string,
  build: ProgramBuild,
  game: Game,
  options: BatchOptions,
): Promise<void> {
  const { clock = 'virtual', matches } = options;
  const probe = new Probe(name, build, game, options);
  try {
    // A single match shows the same fault, and as soon.
    const hasAnswered = await probe.answer(matches === 1 ? STARTED_MS : undefined);
    const escaper = isScaled(clock) ? await escapesFaketime(probe.program.host.process.pid) : undefined;
    if (escaper !== undefined)
      throw new UsageError(
        `${name} cannot play on --clock ${clock}: libfaketime cannot speed up the clock of ${printable(escaper)}. ` +
          'Is it linked statically, or written in Go? Use --clock real',
      );
    if (!hasAnswered && matches !== 1) await probe.refuseIfWaiting();
  } finally {
    probe.stop();
  }
}

class Probe {
  readonly program: Program;
  private readonly name: string;
  private readonly game: Game;
  private readonly referee: Referee;
  private readonly deadline: ReplyDeadline;
  private readonly heard: string[] = [];
  private stderr = '';
  private onNews = (): void => {};
  private onError = (_error: Error): void => {};

  constructor(name: string, build: ProgramBuild, game: Game, { clock = 'virtual', timeLimit }: BatchOptions) {
    const { pace, contest } = game;
    this.name = name;
    this.game = game;
    const variables = { ...clockVariables(clock), ...parameterVariables(build, game.id), SW_BENCH_SEED: '1' };
    this.program = new Program(inNewProcess(build.codeHash), variables, contest, {
      onStderr: (text) => (this.stderr = (this.stderr + text).slice(-STDERR_SHOWN)),
      onNews: () => this.onNews(),
      onError: (error) => this.onError(error),
    });
    const budgetMs = timeLimit ?? (pace.kind === 'turns' ? pace.replyWithinMs : 0);
    this.deadline = new ReplyDeadline({ pace, budgetMs, isFinal: true }, this.program.host.process, () =>
      this.onNews(),
    );
    this.referee = game.referee(new Board(game.rules, game.generateMap(new Random(0))), 0);
    this.referee.seatProgram(0, (text) => this.program.write(text), { name, waitedFor: true });
    for (let seat = 1; seat < game.seats; seat++) this.referee.seatBot(seat, DEFAULT_THINK_EVERY_MS);
    this.referee.nextSeat(1);
  }

  /** False if the time for the first answer, or `withinMs`, passes in silence. */
  answer(withinMs: number | undefined): Promise<boolean> {
    const { program, deadline } = this;
    deadline.wait();
    return new Promise<boolean>((resolve, reject) => {
      if (withinMs !== undefined) AbortSignal.timeout(withinMs).onabort = () => resolve(false);
      this.onError = reject;
      this.onNews = () => {
        if (program.lines.flood || this.hearAnswer() || (program.ending && this.heard.length > 0)) resolve(true);
        else if (program.ending) reject(this.refusal(`fails as it starts: ${program.ending.message}`));
        else if (deadline.hasRunOut) resolve(false);
      };
    }).finally(() => (this.onNews = () => {}));
  }

  /** One that waits for more input will never answer. Where the system does not tell, closing its input shows that. */
  async refuseIfWaiting(): Promise<void> {
    const { process } = this.program.host;
    const cause = causeOfSilence(this.game.contest, this.program.lines, this.heard.at(-1) ?? '', this.heard.length);
    const refusal = this.refusal(`waits for input without having answered: ${cause}`);
    if (process.activity() === 'reading') throw refusal;
    const reaction = new Promise<boolean>((resolve) => (this.onNews = () => resolve(true)));
    this.deadline.stop();
    process.endInput();
    if (await Promise.race([reaction, setTimeout(REACTION_MS, false)])) throw refusal;
  }

  stop(): void {
    this.deadline.stop();
    this.referee.close();
    this.program.stop();
    void this.program.host.release();
  }

  /** In real time, a program need never ask for anything, so any line will do. */
  private hearAnswer(): boolean {
    const { lines } = this.program;
    for (let line = lines.take(); line !== undefined; line = lines.take()) {
      this.heard.push(line);
      if (this.game.pace.kind === 'clock' || this.heard.length > MAX_LINES || this.referee.hear(0, line)) return true;
    }
    return false;
  }

  private refusal(why: string): UsageError {
    return new UsageError(`${this.name} ${why}\n${indent(printable(this.stderr))}`.trim());
  }
}
