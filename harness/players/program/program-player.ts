import type { Conduct } from '../../../analysis/record.ts';
import type { Figures } from '../../../sdk/figures.ts';
import type { Fault } from '../../../sdk/games/game.ts';
import { botStream, integerBelow, Random } from '../../../sdk/random.ts';
import { quote } from '../../../sdk/text.ts';
import type { BadOrders } from '../../../sdk/view/order-book.ts';
import { parameterVariables } from '../../bots/programs/environment.ts';
import type { Clock } from '../../model/batch.ts';
import type { ProgramBuild } from '../../model/build.ts';
import { speedOf } from '../../model/clocks.ts';
import type { ProgramIo } from '../../model/transcript.ts';
import { cpuTimeMs } from '../../system/processes/cpu-time.ts';
import type { Log } from '../log.ts';
import { conductOf, faultAt, type MatchContext, type Player } from '../player.ts';
import { faketimeEnvironment, tidyAfterFaketime } from './faketime.ts';
import { readFigures } from './figures.ts';
import { Program } from './program.ts';
import { ReplyDeadline } from './reply-deadline.ts';
import { SdkLines } from './sdk-lines.ts';
import { ThinkingMeter } from './thinking-meter.ts';

const MAX_LINES_IN_AN_ANSWER = 10_000;
/** Of the time limit. */
const SUSPECT_SILENCE = 0.2;
const MAX_TAPPED_CHARACTERS = 100_000_000;

export interface Listener {
  /** A program has written something, ended, or run out of time. */
  onNews(): void;
  onError(error: Error): void;
}

/** Carries lines between the referee and a program. */
export class ProgramPlayer implements Player {
  readonly log: Log;
  slowCalls = 0;
  private readonly match: MatchContext;
  private readonly seat: number;
  private readonly isScaled: boolean;
  private readonly program: Program;
  private readonly sdkLines: SdkLines;
  private readonly deadline: ReplyDeadline;
  private readonly meter: ThinkingMeter | undefined;
  private readonly startedAt: number;
  private firstLineMs: number | undefined = undefined;
  /** In this answer: the wait for its next line, and the thinking time charged so far. */
  private waitedMs = 0;
  private lateMs = 0;
  private linesInAnswer = 0;
  private lastLine = '';
  private lastLineTick = 0;
  private unsent = '';
  private tapped = '';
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
    this.match = match;
    this.seat = seat;
    this.log = log;
    this.isScaled = clock !== 'virtual' && clock !== 'real';
    this.sdkLines = new SdkLines(match, log);
    this.program = new Program(build.codeHash, {
      env: {
        ...process.env,
        ...(clock !== 'virtual' && this.isScaled && faketimeEnvironment(speedOf(clock))),
        ...parameterVariables(build, match.game.id),
        ...this.sdkLines.variables,
        SW_BENCH_SEED: String(integerBelow(new Random(match.seed, botStream(seat)), 2 ** 31)),
      },
      crEndsLine: match.game.contest.crEndsLine,
      onStderr: (text) => log.write(text),
      onNews: () => {
        this.firstLineMs ??= performance.now() - this.startedAt;
        listener.onNews();
      },
      onError: (error) => listener.onError(error),
    });
    this.startedAt = performance.now();
    this.deadline = new ReplyDeadline(match, this.program.pid, () => listener.onNews());
    this.meter = match.game.pace.kind === 'clock' ? new ThinkingMeter(this.program.pid, match.budgetMs) : undefined;
    match.referee.seatProgram(seat, (text) => (this.unsent += text), {
      name,
      waitedFor: clock === 'virtual',
      paced: clock !== 'real',
    });
  }

  look(): boolean {
    const { deadline } = this;
    this.waitedMs += deadline.wait();
    if (this.listen() || this.fault) {
      if (this.lateMs > 0) this.slowCalls++;
      this.meter?.endAnswer();
      this.linesInAnswer = 0;
      this.lateMs = 0;
      deadline.stopWaiting();
      return true;
    }
    if (this.linesInAnswer > MAX_LINES_IN_AN_ANSWER)
      this.retire({ kind: 'flood', message: `it wrote ${MAX_LINES_IN_AN_ANSWER} lines without ${this.awaited()}` });
    else if (deadline.hasRunOut)
      this.retire({ kind: 'timeout', message: `no answer in ${deadline.limitMs} ms: ${this.likelyCause()}` });
    return this.fault !== undefined;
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
      if (this.waitedMs > 0) this.lateMs += this.meter?.lateMs(this.waitedMs) ?? 0;
      this.waitedMs = 0;
      if (!match.referee.hear(seat, line, this.lateMs)) continue;
      const breach = match.referee.breachBy(seat);
      if (breach) this.note(breach);
      else if (program.lines.flood) break;
      return true;
    }
    if (program.lines.flood) this.retire({ kind: 'flood', message: program.lines.flood });
    else if (program.ending) this.retire(program.ending);
    return false;
  }

  /** All that the referee had to say in one step goes out in one write. */
  flush(): void {
    if (this.unsent === '') return;
    if (this.match.transcribed && this.tapped.length < MAX_TAPPED_CHARACTERS) this.tapped += this.unsent;
    if (this.fault === undefined) this.program.write(this.unsent);
    this.unsent = '';
  }

  /** Undefined where the system does not tell. */
  cpuMs(): number | undefined {
    return this.fault ? 0 : cpuTimeMs(this.program.pid);
  }

  hasStarted(): boolean {
    return this.firstLineMs !== undefined;
  }

  timedOut(): boolean {
    return this.deadline.hasRunOut && this.fault?.kind === 'timeout';
  }

  finish(): void {
    const { program, match, seat } = this;
    const breach = match.referee.breachBy(seat);
    if (breach) this.note(breach);
    // On a wall clock nobody waits for it, so only now is it plain that it never spoke.
    if (this.lastLine === '' && this.linesInAnswer === 0) this.note({ kind: 'timeout', message: this.likelyCause() });
    if (this.isScaled && match.referee.board.tick - this.lastLineTick > match.game.rules.lastTick * SUSPECT_SILENCE)
      this.note({
        kind: 'timeout',
        message: 'it fell silent, perhaps in a kind of wait that libfaketime cannot speed up; try --clock real',
      });
    this.deadline.stop();
    program.stop();
    this.ownFigures = readFigures(program.folder);
    program.removeFolder();
    if (this.isScaled) tidyAfterFaketime(program.pid);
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
    const { tapped: stdin, firstLineMs, log } = this;
    return {
      stdin,
      firstLineMs,
      stderrCharacters: this.sdkLines.limitsStderr ? 0 : log.characters,
      ignored: this.ignored(),
    };
  }

  private ignored(): BadOrders[] {
    return [...this.sdkLines.badOrders, ...this.match.referee.ignoredLines(this.seat)];
  }

  private awaited(): string {
    return this.match.game.contest.endOfAnswer;
  }

  private likelyCause(): string {
    const unfinished = this.program.lines.unfinished();
    if (unfinished !== '') return `it wrote ${quote(unfinished)} with no line end after it`;
    if (this.linesInAnswer > 0)
      return `it wrote ${quote(this.lastLine)} but then no ${this.awaited()}, which the game waits for`;
    if (this.lastLine === '') return 'it has written nothing; does it flush its output after each line?';
    return `is it too slow, stuck in a loop, or not flushing after ${this.awaited()}?`;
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
