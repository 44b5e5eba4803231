import type { Conduct } from '../../../analysis/record.ts';
import { type Bot, DEFAULT_THINK_EVERY_MS } from '../../../sdk/bot.ts';
import type { Figures } from '../../../sdk/figures.ts';
import type { Fault, Referee } from '../../../sdk/games/game.ts';
import { LOADING } from '../../../sdk/hosting/game-clock.ts';
import type { Values } from '../../../sdk/parameters.ts';
import type { Seat } from '../../../sdk/seat.ts';
import type { WorkerCrash } from '../../model/worker-crash.ts';
import type { Log } from '../log.ts';
import { conductOf, faultAt, type MatchContext, type Player } from '../player.ts';
import { debugSession } from './debugger.ts';
import type { Sandbox } from './sandbox.ts';
import { overrunMs, startStopwatch } from './stopwatch.ts';
import { beginCall, isSuspect } from './worker-status.ts';

/** Answers the referee for an SDK bot that runs in this process. */
export class BotPlayer implements Player {
  readonly log: Log;
  slowCalls = 0;
  private readonly sandbox: Sandbox;
  private readonly match: MatchContext;
  private readonly referee: Referee;
  private readonly index: number;
  private readonly seat: Seat;
  private readonly crash: WorkerCrash | undefined;
  private readonly careful: boolean;
  private bot: Bot | undefined = undefined;
  private params: Values = {};
  private fault: Conduct['fault'] = undefined;
  private loadingMs = 0;

  constructor(
    match: MatchContext,
    index: number,
    name: string,
    seat: Seat,
    sandbox: Sandbox,
    crash: WorkerCrash | undefined,
  ) {
    this.match = match;
    this.referee = match.referee;
    this.index = index;
    this.seat = seat;
    this.sandbox = sandbox;
    this.crash = crash;
    this.careful = match.timed || crash !== undefined;
    this.log = sandbox.log;
    this.load(name);
    sandbox.place = { game: match.game, board: this.referee.board, index, seat };
  }

  look(): boolean {
    beginCall(this.index, this.referee.board.tick);
    if (this.careful || isSuspect()) this.lookCarefully();
    else if (this.think()) this.referee.order(this.index, this.seat.orders.close(), 0);
    return true;
  }

  figures(): Figures | undefined {
    return this.seat.figures;
  }

  conduct(): Conduct | undefined {
    const { fault, slowCalls } = this;
    return conductOf({ seat: this.index, fault, badOrders: this.seat.orders.badOrders, slowCalls });
  }

  private load(name: string): void {
    const { referee, index, crash, match } = this;
    beginCall(index, LOADING);
    const started = match.timed ? startStopwatch() : 0;
    let fault = crash?.tick === LOADING ? crash.fault : undefined;
    try {
      if (fault === undefined) this.bot = this.sandbox.load();
      if (this.bot) this.params = this.sandbox.paramsOf(this.bot);
    } catch (error) {
      fault = this.sandbox.faultFor(error);
    }
    // A real-time game does not wait for its bots to start.
    if (match.timed && match.game.pace.kind === 'clock') this.loadingMs = this.overrunMs(started);
    referee.seatBot(index, this.bot?.thinkEveryMs ?? DEFAULT_THINK_EVERY_MS, name, this.bot?.wakeAtShips);
    if (fault) this.retire(fault);
  }

  private think(): boolean {
    const { sandbox } = this;
    sandbox.enter();
    try {
      (this.bot as Bot).think(this.seat.world, this.params);
      if (sandbox.exit) throw sandbox.exit;
      return true;
    } catch (error) {
      this.retire(sandbox.faultFor(error));
      return false;
    }
  }

  private lookCarefully(): void {
    const { referee, index, crash, match } = this;
    if (crash && referee.board.tick >= crash.tick) {
      this.retire(crash.fault);
      return;
    }
    const started = startStopwatch();
    if (!this.think()) return;
    const lateMs = this.overrunMs(started) + this.loadingMs;
    this.loadingMs = 0;
    if (lateMs > 0) this.slowCalls++;
    if (lateMs > 0 && match.game.pace.kind === 'turns')
      this.retire({
        kind: 'timeout',
        message: `it took ${Math.round(lateMs)} ms, and the limit is ${match.budgetMs} ms`,
      });
    else referee.order(index, this.seat.orders.close(), Math.max(lateMs, this.behindWallMs()));
  }

  /** On a wall clock, orders given while late frames are made up for are as late as a program's would be. */
  private behindWallMs(): number {
    const { game, presentTick } = this.match;
    return game.pace.kind === 'clock' ? (presentTick - this.referee.board.tick) * game.pace.frameMs : 0;
  }

  /** Under a debugger the match is played only once, so a call that was slow by chance could not be told apart. */
  private overrunMs(started: number): number {
    const lateMs = debugSession.isOpen ? 0 : overrunMs(started, this.match.budgetMs);
    return this.sandbox.isolated?.afterWarmUp(lateMs, this.match.budgetMs) ?? lateMs;
  }

  /** As on the judge, the orders of the look that failed are never sent. */
  private retire(fault: Fault): void {
    this.seat.orders.close();
    this.fault = faultAt(this.match, fault, this.log);
    this.referee.retire(this.index, fault);
  }
}
