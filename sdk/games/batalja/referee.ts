import { mapSteadily } from '../../arrays.ts';
import type { Board } from '../../board.ts';
import type { Move } from '../../forecast/outlook.ts';
import type { BadOrders } from '../../view/order-book.ts';
import { type Fault, NOBODY, type Referee, type Write } from '../game.ts';
import { Desk, NONE } from './desk.ts';
import type { Edition } from './editions.ts';
import { type Ending, lastTeamStanding, scoreOnTotals, suddenDeath } from './endings.ts';
import { Engine } from './engine.ts';
import { LogWriter } from './log.ts';
import { formatMessage, formatState, formatUniverse, messageText } from './protocol.ts';
import { Breach, endsReply, forfeitText, ReplyReader } from './reply.ts';
import { teammateOf } from './rules.ts';

/** The engine's loop: each turn asks every seat in order, and then launches, grows, lands and looks for an ending. */
export class BataljaReferee implements Referee {
  readonly board: Board;
  private readonly edition: Edition;
  private readonly engine: Engine;
  private readonly ending: Ending;
  private readonly desks: readonly Desk[];
  private log: LogWriter | undefined = undefined;
  private reader: ReplyReader | undefined = undefined;
  /** The first seat that has not answered in this turn, and whether it has been asked. */
  private seat = 0;
  private isAsked = false;
  /** This turn's P and F lines, once a program has needed them. */
  private state: string | undefined = undefined;
  /** Who has been faulted in this turn. The replies after it are discarded. */
  private faulty: Desk | undefined = undefined;
  /** The first team's score. */
  private result: number | undefined = undefined;

  constructor(edition: Edition, board: Board) {
    this.edition = edition;
    this.board = board;
    this.engine = new Engine(edition, board);
    this.ending = edition.suddenDeath ? suddenDeath : lastTeamStanding;
    this.desks = mapSteadily(edition.colours.slice(0, edition.seats), (colour, seat) => new Desk(seat, colour));
    for (const desk of this.desks) desk.hadShips = this.engine.hasShips(desk.player);
    if (board.tick >= edition.lastTurn) this.result = scoreOnTotals(this.engine);
  }

  seatBot(seat: number, _thinkEveryMs: number, name?: string): void {
    if (name !== undefined) this.desks[seat].name = name;
  }

  seatProgram(seat: number, write: Write, { name }: { readonly name: string }): void {
    const desk = this.desks[seat];
    desk.name = name;
    desk.write = write;
    write(formatUniverse(this.edition, desk.player));
  }

  record(write: Write, names: readonly string[]): void {
    for (const [seat, desk] of this.desks.entries()) desk.name = names[seat];
    this.log = new LogWriter(this.edition, this.desks, write);
    this.engine.stats = this.log.stats;
    this.log.begin(this.board);
  }

  nextSeat(untilTick: number): number {
    while (this.result === undefined) {
      if (this.seat === this.desks.length) {
        this.playTurn();
        continue;
      }
      if (this.board.tick >= untilTick) break;
      const desk = this.desks[this.seat];
      if (desk.absence !== undefined || desk.isOut) {
        this.passOver(desk);
        continue;
      }
      if (desk.write !== undefined && !this.isAsked) this.sendState(desk);
      this.isAsked = true;
      return this.seat;
    }
    return NOBODY;
  }

  order(seat: number, moves: readonly Move[]): void {
    const desk = this.desks[seat];
    const messages = this.board.mail?.collect(desk.player);
    if (this.faulty === undefined) {
      desk.attacks = moves;
      if (messages !== undefined) desk.outbox = messages.map(formatMessage);
    }
    this.moveOn();
  }

  hear(seat: number, line: string): boolean {
    const desk = this.desks[seat];
    desk.lines.push(line);
    if (!endsReply(line)) return false;
    if (this.faulty === undefined) this.readReply(desk);
    desk.lines = [];
    this.moveOn();
    return true;
  }

  // QUIRK: a bot that dies while its reply is awaited is logged as a timeout.
  retire(seat: number, { kind }: Fault): void {
    const desk = this.desks[seat];
    desk.absence ??= kind === 'timeout' || (seat === this.seat && this.isAsked) ? 'timeout' : 'exit';
    desk.write = undefined;
  }

  breachBy(seat: number): Fault | undefined {
    return this.desks[seat].breach;
  }

  ignoredLines(seat: number): readonly BadOrders[] {
    return this.desks[seat].ignored.list();
  }

  isOver(): boolean {
    return this.result !== undefined;
  }

  scores(): number[] {
    const score = this.result ?? scoreOnTotals(this.engine);
    return this.desks.map((_, seat) => (seat % 2 === 0 ? score : 100 - score));
  }

  close(): void {
    this.engine.close();
  }

  // The 2024 engine writes to all seats at once. One at a time gives the same bytes, and no bot slows another.
  private sendState(desk: Desk): void {
    this.state ??= formatState(this.edition, this.board);
    desk.write?.(`${this.state}${desk.inbox.map((line) => `${line}\n`).join('')}S\n`);
  }

  private readReply(desk: Desk): void {
    this.reader ??= new ReplyReader(this.edition, this.board);
    const reply = this.reader.read(desk.lines, desk.player);
    if (reply instanceof Breach) {
      desk.breach = { kind: 'bad-output', message: reply.message };
      this.fault(desk, reply.faultText);
      return;
    }
    desk.attacks = reply.attacks;
    desk.outbox = reply.messages;
    for (const { line, reason } of reply.ignored) desk.ignored.note(line, reason);
  }

  /** After another seat's fault, an absence comes to light only in the next turn. */
  private passOver(desk: Desk): void {
    if (!desk.isOut && this.faulty === undefined) {
      this.log?.line(`${desk.name}>L ${desk.absence}`);
      this.fault(desk, forfeitText(`L ${desk.absence}`));
    }
    this.moveOn();
  }

  private fault(desk: Desk, text: string): void {
    this.log?.line(`L ${desk.name} ${text}`);
    desk.isOut = true;
    this.faulty = desk;
  }

  private moveOn(): void {
    this.isAsked = false;
    this.seat = this.faulty !== undefined && this.edition.suddenDeath ? this.desks.length : this.seat + 1;
  }

  private playTurn(): void {
    const { engine, desks, faulty, log } = this;
    for (let seat = 0; seat < desks.length; seat++) {
      const desk = desks[seat];
      const { attacks, player } = desk;
      for (let index = 0; index < attacks.length; index++) engine.launch(player, attacks[index]);
      desk.attacks = NONE;
    }
    if (faulty !== undefined && !this.edition.suddenDeath) engine.remove(faulty.player);
    if (this.board.mail !== undefined) this.deliverMessages();
    engine.step();
    log?.state(this.board);
    this.result = this.ending(engine, desks, log);
    if (faulty !== undefined) faulty.write = undefined;
    this.faulty = undefined;
    this.state = undefined;
    this.seat = 0;
  }

  private deliverMessages(): void {
    for (const [seat, desk] of this.desks.entries()) {
      const sender = this.desks[teammateOf(seat)];
      desk.inbox = sender.outbox;
      sender.outbox = NONE;
      this.board.mail?.deliver(desk.player, desk.inbox.map(messageText));
    }
  }
}
