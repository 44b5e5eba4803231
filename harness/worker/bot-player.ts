import type { Conduct } from '../../analysis/record.ts';
import { type Bot, DEFAULT_THINK_EVERY_MS } from '../../sdk/bot.ts';
import type { Figures } from '../../sdk/figures.ts';
import type { Fault, Referee } from '../../sdk/games/game.ts';
import { type Values, valuesOf } from '../../sdk/parameters.ts';
import type { Seat } from '../../sdk/seat.ts';
import type { Casualty } from '../batch/messages.ts';
import { overrunMs, startStopwatch } from './fair-timing.ts';
import { GameWatch } from './game-time.ts';
import type { Log } from './log.ts';
import { conductOf, faultAt, type Player, type Table } from './player.ts';
import type { Sandbox } from './sandbox.ts';
import { beginCall, isSuspect, LOADING, weigh } from './vitals.ts';

/** Answers the referee for an SDK bot that runs in this process. */
export class BotPlayer implements Player {
  readonly log: Log;
  slowCalls = 0;
  private readonly sandbox: Sandbox;
  private readonly table: Table;
  private readonly referee: Referee;
  private readonly index: number;
  private readonly seat: Seat;
  private readonly casualty: Casualty | undefined;
  private readonly careful: boolean;
  private bot: Bot | undefined = undefined;
  private params: Values = {};
  private fault: Conduct['fault'] = undefined;
  private loadingMs = 0;

  constructor(table: Table, index: number, name: string, seat: Seat, sandbox: Sandbox, casualty: Casualty | undefined) {
    this.table = table;
    this.referee = table.referee;
    this.index = index;
    this.seat = seat;
    this.sandbox = sandbox;
    this.casualty = casualty;
    this.careful = table.timed || casualty !== undefined;
    this.log = sandbox.log;
    const { pace } = table.game;
    if (pace.kind === 'clock') {
      const watch = new GameWatch();
      sandbox.nowMs = () => watch.read(this.referee.board.tick * pace.frameMs);
    }
    this.load(name);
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
    const { referee, index, casualty, table } = this;
    beginCall(index, LOADING);
    const started = table.timed ? startStopwatch() : 0;
    let fault = casualty?.tick === LOADING ? casualty.fault : undefined;
    try {
      if (fault === undefined) this.bot = this.sandbox.load();
      this.params = valuesOf(this.bot?.parameters, this.sandbox.build.values?.[table.game.id]);
    } catch (error) {
      fault = this.sandbox.faultFor(error);
    }
    // A real-time game does not wait for its bots to start.
    if (table.timed && table.game.pace.kind === 'clock') this.loadingMs = overrunMs(started, table.budgetMs);
    weigh(index);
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
    const { referee, index, casualty, table } = this;
    if (casualty && referee.board.tick >= casualty.tick) {
      this.retire(casualty.fault);
      return;
    }
    const started = startStopwatch();
    if (!this.think()) return;
    const lateMs = overrunMs(started, table.budgetMs) + this.loadingMs;
    this.loadingMs = 0;
    weigh(index);
    if (lateMs > 0) this.slowCalls++;
    if (lateMs > 0 && table.game.pace.kind === 'turns')
      this.retire({
        kind: 'timeout',
        message: `it took ${Math.round(lateMs)} ms, and the limit is ${table.budgetMs} ms`,
      });
    else referee.order(index, this.seat.orders.close(), lateMs);
  }

  /** As on the judge, the orders of the look that failed are never sent. */
  private retire(fault: Fault): void {
    this.seat.orders.close();
    this.fault = faultAt(this.table, fault, this.log);
    this.referee.retire(this.index, fault);
  }
}
