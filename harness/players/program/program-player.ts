import type { Conduct } from '../../../analysis/record.ts';
import type { Figures } from '../../../sdk/figures.ts';
import type { Fault } from '../../../sdk/games/game.ts';
import { botStream, integerBelow, Random } from '../../../sdk/random.ts';
import type { BadOrders } from '../../../sdk/view/order-book.ts';
import { parameterVariables } from '../../bots/programs/environment.ts';
import { launchOf } from '../../bots/programs/launch.ts';
import type { Clock } from '../../model/batch.ts';
import type { ProgramBuild } from '../../model/build.ts';
import { isScaled } from '../../model/clocks.ts';
import type { ProgramIo } from '../../model/transcript.ts';
import type { Log } from '../log.ts';
import { conductOf, faultAt, type MatchContext, type Player } from '../player.ts';
import { readFigures } from './figures.ts';
import { hostFor } from './jvm/warm-bot.ts';
import { Outbox } from './outbox.ts';
import { Program } from './program.ts';
import { clockVariables, inNewProcess } from './program-host.ts';
import { ReplyDeadline } from './reply-deadline.ts';
import { SdkLines } from './sdk-lines.ts';
import { causeOfSilence } from './silence.ts';
import { StartUp } from './start-up.ts';
import { isNewlySlow, ThinkingMeter } from './thinking-meter.ts';

const MAX_LINES_IN_AN_ANSWER = 10_000;
/** Of the time limit. */
const SUSPECT_SILENCE = 0.2;

export interface Listener {
  /** A program has written something, ended, or run out of time. */
  onNews(): void;
  onError(error: Error): void;
}

/** Carries lines between the referee and a program. */
export class ProgramPlayer implements Player {
  readonly log: Log;
  readonly startUp: StartUp;
  slowCalls = 0;
  /** Once it has finished: false if the match must be played again, in new processes. */
  counts = Promise.resolve(true);
  private readonly match: MatchContext;
  private readonly seat: number;
  private readonly codeHash: string;
  private readonly isScaled: boolean;
  /** In a game of turns. */
  private readonly isColdJvm: boolean;
  private readonly program: Program;
  private readonly outbox: Outbox;
  private readonly sdkLines: SdkLines;
  private readonly deadline: ReplyDeadline;
  private readonly meter: ThinkingMeter | undefined;
  private linesInAnswer = 0;
  private lastLine = '';
  private lastLineTick = 0;
  private fault: Conduct['fault'] = undefined;
  private ownFigures: Figures | undefined = undefined;

  constructor(
    match: MatchContext,
    seat: number,
    name: string,
    build: ProgramBuild,
    log: Log,
    clock: Clock,
    listener: Listener,
  ) {
    const { game } = match;
    this.match = match;
    this.seat = seat;
    this.codeHash = build.codeHash;
    this.log = log;
    this.isScaled = isScaled(clock);
    this.sdkLines = new SdkLines(match, log);
    const variables = {
      ...clockVariables(clock),
      ...parameterVariables(build, game.id),
      ...this.sdkLines.variables,
      SW_BENCH_SEED: String(integerBelow(new Random(match.seed, botStream(seat)), 2 ** 31)),
    };
    const start = clock === 'virtual' ? hostFor(build.codeHash, match) : inNewProcess(build.codeHash);
    this.program = new Program(start, variables, game.contest, {
      onStderr: (text) => log.write(text),
      onNews: () => {
        this.startUp.noteOutput();
        listener.onNews();
      },
      onError: (error) => listener.onError(error),
    });
    const { process, isWarm } = this.program.host;
    const { budgetMs, isFinal } = match;
    this.outbox = new Outbox(this.program, match.transcribed);
    this.startUp = new StartUp(this.program.host);
    this.deadline = new ReplyDeadline({ pace: game.pace, budgetMs, isFinal }, process, () => listener.onNews());
    if (game.pace.kind === 'clock' && clock === 'virtual' && !isWarm)
      this.meter = new ThinkingMeter(process, this.startUp, this.deadline.stopwatch, budgetMs);
    match.referee.seatProgram(seat, (text) => this.outbox.add(text), {
      name,
      waitedFor: clock === 'virtual',
      paced: clock !== 'real',
    });
    this.isColdJvm = game.pace.kind === 'turns' && !isWarm && launchOf(build.codeHash).java !== undefined;
    if (this.isColdJvm) this.holdFirstTurn(listener);
  }

  look(): boolean {
    const { deadline } = this;
    if (this.outbox.isHeld || this.program.blocksJudge) return false;
    deadline.wait();
    if (deadline.isLate())
      this.retire({ kind: 'timeout', message: `no answer in ${deadline.limitMs} ms: ${this.likelyCause()}` });
    else if (!this.listen() && !this.fault) {
      if (this.linesInAnswer <= MAX_LINES_IN_AN_ANSWER) return false;
      const { endOfAnswer } = this.match.game.contest;
      this.retire({ kind: 'flood', message: `it wrote ${MAX_LINES_IN_AN_ANSWER} lines without ${endOfAnswer}` });
    }
    if (this.meter?.endAnswer()) this.slowCalls++;
    this.linesInAnswer = 0;
    deadline.stopWaiting();
    if (this.fault) this.program.stop();
    return true;
  }

  /** Passes on the lines that have arrived, until the referee has had enough. Says whether it has. */
  listen(): boolean {
    const { program, match, seat } = this;
    if (this.fault) return false;
    for (let line = program.lines.take(); line !== undefined; line = program.lines.take()) {
      if (this.sdkLines.take(line)) continue;
      this.lastLine = line;
      this.lastLineTick = match.referee.board.tick;
      this.linesInAnswer++;
      if (!match.referee.hear(seat, line, this.meter?.lateMs())) continue;
      const breach = match.referee.breachBy(seat);
      if (breach) this.note(breach);
      else if (program.lines.flood) break;
      return true;
    }
    if (program.lines.flood) this.retire({ kind: 'flood', message: program.lines.flood });
    else if (program.ending) this.retire(program.ending);
    return false;
  }

  flush(): void {
    this.outbox.flush();
  }

  cpuMs(): number {
    return this.fault ? 0 : this.program.host.process.usage().cpuMs;
  }

  timedOut(): boolean {
    return this.deadline.hasRunOut && this.fault?.kind === 'timeout';
  }

  finish(): void {
    const { program, match, seat } = this;
    const breach = match.referee.breachBy(seat);
    if (breach) this.note(breach);
    // On a wall clock nobody waits for it, so only now is it plain that it never spoke.
    if (this.lastLine === '' && this.linesInAnswer === 0 && !this.outbox.isHeld)
      this.note({ kind: 'timeout', message: this.likelyCause() });
    if (this.isScaled && match.referee.board.tick - this.lastLineTick > match.game.rules.lastTick * SUSPECT_SILENCE)
      this.note({
        kind: 'timeout',
        message: 'it fell silent, perhaps in a kind of wait that libfaketime cannot speed up; try --clock real',
      });
    const cpuMs = this.isColdJvm ? this.cpuMs() : 0;
    this.deadline.stop();
    this.startUp.stop();
    program.stop();
    this.ownFigures = readFigures(program.host.folder);
    const isFluke = !match.isFinal && isNewlySlow(this.codeHash, this.slowCalls > 0);
    const released = program.host.release({
      hadFault: this.fault !== undefined,
      wasLate: this.timedOut() || this.slowCalls > 0,
      cpuMs,
      slowestReplyMs: this.slowestReplyMs(),
    });
    this.counts = released.then((counts) => counts && !isFluke);
  }

  /** Only a new JVM's tells how close to the limit the bot would come in the contest. */
  slowestReplyMs(): number | undefined {
    return this.isColdJvm ? Math.ceil(this.deadline.slowestMs) : undefined;
  }

  figures(): Figures | undefined {
    return this.sdkLines.figures ?? this.ownFigures;
  }

  conduct(): Conduct | undefined {
    const ignored = this.ignored();
    const count = ignored.reduce((sum, lines) => sum + lines.count, 0);
    const badOrders = count > 0 ? { count, example: ignored[0].example } : undefined;
    return conductOf({ seat: this.seat, fault: this.fault, badOrders, slowCalls: this.slowCalls });
  }

  io(): ProgramIo {
    return {
      stdin: this.outbox.copy,
      firstLineMs: this.startUp.firstLineMs,
      stderrCharacters: this.sdkLines.limitsStderr ? 0 : this.log.characters,
      ignored: this.ignored(),
    };
  }

  private ignored(): BadOrders[] {
    return [...this.sdkLines.badOrders, ...this.match.referee.ignoredLines(this.seat)];
  }

  /** Until it has started, so that the limit on a reply holds for that turn too. */
  private holdFirstTurn(listener: Listener): void {
    const { outbox } = this;
    outbox.flush();
    outbox.isHeld = true;
    this.startUp.whenReady(this.match.isFinal, (readiness) => {
      this.deadline.readiness = readiness;
      outbox.isHeld = false;
      outbox.flush();
      listener.onNews();
    });
  }

  private likelyCause(): string {
    const isAtWork = ['busy', 'asleep'].includes(this.program.host.process.activity());
    if (isAtWork && this.deadline.readiness !== 'unknown' && this.lastLine === '')
      return 'it is too slow on its first turn, or stuck in a loop';
    return causeOfSilence(this.match.game.contest, this.program.lines, this.lastLine, this.linesInAnswer);
  }

  private retire(fault: Fault): void {
    this.note(fault);
    this.match.referee.retire(this.seat, fault);
  }

  private note(fault: Fault): void {
    this.fault ??= faultAt(this.match, fault, this.log);
    this.program.stop();
  }
}
