import { mapSteadily } from '../../arrays.ts';
import type { Board, PlanetState } from '../../board.ts';
import type { Move } from '../../forecast/outlook.ts';
import type { BadOrders } from '../../view/order-book.ts';
import { type Fault, type Forfeit, NOBODY, type Referee, type Write } from '../game.ts';
import type { Edition } from './editions.ts';
import { type Ending, lastTeamStanding, scoreOnTotals, suddenDeath } from './endings.ts';
import type { Engine } from './engine.ts';
import { LogWriter } from './log.ts';
import { formatMessage, formatUniverse, messageText } from './protocol.ts';
import { Breach, endsReply, forfeitText, ReplyReader } from './reply.ts';
import { teammateOf } from './rules.ts';
import { NONE, SeatState } from './seat-state.ts';
import { formatState } from './state-text.ts';

/** The engine's loop: each turn asks every seat in order, and then launches, grows, lands and looks for an ending. */
export class BataljaReferee implements Referee {
  readonly board: Board;
  readonly forfeits: Forfeit[] = [];
  private readonly edition: Edition;
  private readonly engine: Engine;
  private readonly ending: Ending;
  private readonly seatStates: readonly SeatState[];
  private log: LogWriter | undefined = undefined;
  private reader: ReplyReader | undefined = undefined;
  /** The first seat that has not answered in this turn, and whether it has been asked. */
  private seat = 0;
  private isAsked = false;
  /** This turn's P and F lines, once a program has needed them. */
  private state: string | undefined = undefined;
  /** Who has been faulted in this turn. The replies after it are discarded. */
  private faulty: SeatState | undefined = undefined;
  /** The first team's score. */
  private result: number | undefined = undefined;

  constructor(edition: Edition, engine: Engine) {
    const { board } = engine;
    this.edition = edition;
    this.board = board;
    this.engine = engine;
    this.ending = edition.suddenDeath ? suddenDeath : lastTeamStanding;
    this.seatStates = mapSteadily(
      edition.colours.slice(0, edition.seats),
      (colour, seat) => new SeatState(seat, colour),
    );
    for (const seatState of this.seatStates) seatState.hadShips = this.engine.hasShips(seatState.player);
    if (board.tick >= edition.lastTurn) this.result = scoreOnTotals(this.engine);
  }

  seatBot(seat: number, _thinkEveryMs: number, name?: string): void {
    if (name !== undefined) this.seatStates[seat].name = name;
  }

  seatProgram(seat: number, write: Write, { name }: { readonly name: string }): void {
    const seatState = this.seatStates[seat];
    seatState.name = name;
    seatState.write = write;
    write(formatUniverse(this.edition, seatState.player));
  }

  record(write: Write, names: readonly string[]): void {
    for (const [seat, seatState] of this.seatStates.entries()) seatState.name = names[seat];
    this.log = new LogWriter(this.edition, this.seatStates, write);
    this.engine.stats = this.log.stats;
    this.log.begin(this.board);
  }

  nextSeat(untilTick: number): number {
    while (this.result === undefined) {
      if (this.seat === this.seatStates.length) {
        this.playTurn();
        continue;
      }
      if (this.board.tick >= untilTick) break;
      const seatState = this.seatStates[this.seat];
      if (seatState.absence !== undefined || seatState.isOut) {
        this.passOver(seatState);
        continue;
      }
      if (seatState.write !== undefined && !this.isAsked) this.sendState(seatState);
      this.isAsked = true;
      return this.seat;
    }
    return NOBODY;
  }

  order(seat: number, moves: readonly Move[]): void {
    const seatState = this.seatStates[seat];
    const messages = this.board.mail?.collect(seatState.player);
    if (this.faulty === undefined) {
      seatState.attacks = moves;
      if (messages !== undefined) seatState.outbox = messages.map(formatMessage);
    }
    this.moveOn();
  }

  hear(seat: number, line: string): boolean {
    const seatState = this.seatStates[seat];
    seatState.lines.push(line);
    if (!endsReply(line)) return false;
    if (this.faulty === undefined) this.readReply(seatState);
    seatState.lines = [];
    this.moveOn();
    return true;
  }

  // QUIRK: a bot that dies while its reply is awaited is logged as a timeout.
  retire(seat: number, { kind }: Fault): void {
    const seatState = this.seatStates[seat];
    seatState.absence ??= kind === 'timeout' || (seat === this.seat && this.isAsked) ? 'timeout' : 'exit';
    seatState.write = undefined;
  }

  repeatLaunch(player: number, from: PlanetState, to: PlanetState, ships: number): void {
    this.engine.launch(player, { from, to, ships });
  }

  repeatForfeit(forfeit: Forfeit): void {
    this.putOut(forfeit);
  }

  breachBy(seat: number): Fault | undefined {
    return this.seatStates[seat].breach;
  }

  ignoredLines(seat: number): readonly BadOrders[] {
    return this.seatStates[seat].ignored.list();
  }

  isOver(): boolean {
    return this.result !== undefined;
  }

  scores(): number[] {
    const score = this.result ?? scoreOnTotals(this.engine);
    return this.seatStates.map((_, seat) => (seat % 2 === 0 ? score : 100 - score));
  }

  close(): void {
    this.engine.close();
  }

  copy(): BataljaReferee {
    const copy = new BataljaReferee(this.edition, this.engine.copy());
    const { board } = copy;
    copy.seat = this.seat;
    copy.result = this.result;
    copy.faulty = this.faulty && copy.seatStates[this.faulty.player - 1];
    for (const seatState of copy.seatStates) {
      const { player } = seatState;
      seatState.takeOver(this.seatStates[player - 1], board);
      if (this.board.mail) board.mail?.deliver(player, this.board.mail.inbox(player));
    }
    return copy;
  }

  // The 2024 engine writes to all seats at once. One at a time gives the same bytes, and no bot slows another.
  private sendState(seatState: SeatState): void {
    this.state ??= formatState(this.edition, this.board);
    seatState.write?.(`${this.state}${seatState.inbox.map((line) => `${line}\n`).join('')}S\n`);
  }

  private readReply(seatState: SeatState): void {
    this.reader ??= new ReplyReader(this.edition, this.board);
    const reply = this.reader.read(seatState.lines, seatState.player);
    if (reply instanceof Breach) {
      seatState.breach = { kind: 'bad-output', message: reply.message };
      this.fault(seatState, reply.faultText);
      return;
    }
    seatState.attacks = reply.attacks;
    seatState.outbox = reply.messages;
    for (const { line, reason } of reply.ignored) seatState.ignored.note(line, reason);
  }

  /** After another seat's fault, an absence comes to light only in the next turn. */
  private passOver(seatState: SeatState): void {
    if (!seatState.isOut && this.faulty === undefined)
      this.fault(seatState, forfeitText(`L ${seatState.absence}`), [`${seatState.name}>L ${seatState.absence}`]);
    this.moveOn();
  }

  private fault({ player, name }: SeatState, text: string, linesBefore: readonly string[] = NONE): void {
    this.putOut({ tick: this.board.tick, seat: player - 1, lines: [...linesBefore, `L ${name} ${text}`] });
  }

  private putOut(forfeit: Forfeit): void {
    this.forfeits.push(forfeit);
    for (const line of forfeit.lines) this.log?.line(line);
    this.faulty = this.seatStates[forfeit.seat];
    this.faulty.isOut = true;
  }

  private moveOn(): void {
    this.isAsked = false;
    this.seat = this.faulty !== undefined && this.edition.suddenDeath ? this.seatStates.length : this.seat + 1;
  }

  private playTurn(): void {
    const { engine, seatStates, faulty, log } = this;
    for (let seat = 0; seat < seatStates.length; seat++) {
      const seatState = seatStates[seat];
      const { attacks, player } = seatState;
      for (let index = 0; index < attacks.length; index++) engine.launch(player, attacks[index]);
      seatState.attacks = NONE;
    }
    if (faulty !== undefined && !this.edition.suddenDeath) engine.remove(faulty.player);
    if (this.board.mail !== undefined) this.deliverMessages();
    engine.step();
    log?.state(this.board);
    this.result = this.ending(engine, seatStates, log);
    if (faulty !== undefined) faulty.write = undefined;
    this.faulty = undefined;
    this.state = undefined;
    this.seat = 0;
  }

  private deliverMessages(): void {
    for (const [seat, seatState] of this.seatStates.entries()) {
      const sender = this.seatStates[teammateOf(seat)];
      seatState.inbox = sender.outbox;
      sender.outbox = NONE;
      this.board.mail?.deliver(seatState.player, seatState.inbox.map(messageText));
    }
  }
}
