import type { Board, PlanetState } from '../../board.ts';
import type { Move } from '../../forecast/outlook.ts';
import type { RandomSource } from '../../random.ts';
import { NEVER, playerAt } from '../../rules.ts';
import type { BadOrders } from '../../view/order-book.ts';
import { NOBODY, type ProgramSeating, type Referee, type Write } from '../game.ts';
import { Desk } from './desk.ts';
import { Engine, type Watcher } from './engine.ts';
import { formatMap } from './maps.ts';
import { type Command, formatEcho, formatPlanets, type Launch, parseCommand } from './protocol.ts';
import { ReplayWriter } from './replay.ts';
import { FRAME_MS, framesIn, LINES_PER_FRAME, rules } from './rules.ts';
import { Alarm } from './waking.ts';

const VIRTUAL_LOOK_FRAMES = framesIn(20);

const framesLate = (lateMs: number): number => (lateMs === 0 ? 0 : (lateMs / FRAME_MS) | 0);

/** The judge's loop: each frame reads the first player's lines, then the second's, and then moves the crafts. */
export class SpaceWarReferee implements Referee, Watcher {
  readonly board: Board;
  private readonly engine: Engine;
  private readonly first = new Desk(playerAt(0));
  private readonly second = new Desk(playerAt(1));
  private replay: ReplayWriter | undefined = undefined;
  private hasAudience = false;

  constructor(board: Board, offsets: readonly RandomSource[]) {
    this.board = board;
    this.engine = new Engine(board, offsets);
  }

  seatBot(seat: number, thinkEveryMs: number, _name?: string, wakeAtShips = 0): void {
    const desk = this.deskAt(seat);
    if (wakeAtShips > 0) {
      desk.alarm = new Alarm(this.board, desk.player, wakeAtShips);
      this.engine.watcher = this;
    }
    desk.lookFrames = Math.min(rules.lastTick, framesIn(thinkEveryMs)) | 0;
    desk.lookTick = this.board.tick;
  }

  seatProgram(seat: number, write: Write, { waitedFor, paced = waitedFor }: ProgramSeating): void {
    const desk = this.deskAt(seat);
    desk.write = write;
    desk.lookFrames = waitedFor ? VIRTUAL_LOOK_FRAMES : 0;
    desk.answerFrames = paced ? VIRTUAL_LOOK_FRAMES : 0;
    desk.lookTick = waitedFor ? this.board.tick : NEVER;
    desk.readyTick = this.board.tick;
    this.hasAudience = true;
    write(formatMap(this.board.planets, desk.player));
  }

  record(write: Write): void {
    this.replay = new ReplayWriter(this.board, write);
    this.hasAudience = true;
  }

  nextSeat(untilTick: number): number {
    const { board, engine, first, second } = this;
    for (;;) {
      const now = board.tick;
      if (now >= engine.endTick) break;
      if (now >= untilTick) return NOBODY;
      if (first.readTick === now) this.readLines(first);
      if (first.lookTick === now && (first.alarm === undefined || this.wakes(first, first.alarm))) return 0;
      if (second.readTick === now) this.readLines(second);
      if (second.lookTick === now && (second.alarm === undefined || this.wakes(second, second.alarm))) return 1;
      const next = Math.min(first.lookTick, second.lookTick, first.readTick, second.readTick, untilTick);
      if (this.replay === undefined) engine.advanceTo(next);
      else this.advanceRecording(this.replay, next);
    }
    this.replay?.end();
    this.replay = undefined;
    return NOBODY;
  }

  order(seat: number, moves: readonly Move[], lateMs: number): void {
    const desk = this.deskAt(seat);
    const now = this.board.tick;
    const heardTick = now + rules.orderDelayTicks + framesLate(lateMs);
    desk.lookTick = Math.max(now + desk.lookFrames, heardTick);
    if (moves.length === 0) return;
    desk.readyTick = desk.lookTick;
    desk.lookTick = NEVER;
    desk.unread = moves as Move[];
    desk.readTick = heardTick;
  }

  hear(seat: number, line: string, lateMs = 0): boolean {
    const desk = this.deskAt(seat);
    const now = this.board.tick;
    const command = parseCommand(line);
    desk.unread.push(command);
    // A program that is waited for has just been answered, unless this is its first line.
    if (desk.readTick === NEVER) desk.readTick = desk.readyTick > now ? now + rules.orderDelayTicks : now;
    if (lateMs > 0) desk.readTick = Math.max(desk.readTick, now + rules.orderDelayTicks + framesLate(lateMs));
    if (desk.lookFrames === 0) return desk.unread.length >= LINES_PER_FRAME;
    if (command.kind !== 'status') return false;
    desk.lookTick = NEVER;
    return true;
  }

  // There is no forfeit: the bot just stops giving orders.
  retire(seat: number): void {
    const desk = this.deskAt(seat);
    desk.lookFrames = 0;
    desk.lookTick = NEVER;
    desk.write = undefined;
  }

  breachBy(): undefined {
    return undefined;
  }

  ignoredLines(seat: number): readonly BadOrders[] {
    return this.deskAt(seat).ignored.list();
  }

  isOver(): boolean {
    return this.board.tick >= this.engine.endTick;
  }

  scores(): number[] {
    const score = rules.score(this.board.total(1), this.board.total(2));
    return [score, 100 - score];
  }

  close(): void {
    this.engine.close();
  }

  noteGain(planet: PlanetState): number {
    const desk = this.deskAt(planet.owner - 1);
    const { alarm, lookFrames } = desk;
    if (alarm === undefined || !desk.isAsleep || !alarm.ringsBy(planet, desk.lookTick - lookFrames)) return NEVER;
    const ticksEarlier = desk.lookTick - alarm.expectedTick();
    desk.lookTick -= ticksEarlier - (ticksEarlier % lookFrames);
    return desk.lookTick;
  }

  /** If not, puts its look off to the first of its usual looks at which growth could wake it. */
  private wakes(desk: Desk, alarm: Alarm): boolean {
    desk.isAsleep = !alarm.isRinging();
    if (!desk.isAsleep) return true;
    const { lookFrames } = desk;
    desk.lookTick += lookFrames * Math.max(1, Math.ceil((alarm.expectedTick() - desk.lookTick) / lookFrames));
    return false;
  }

  private deskAt(seat: number): Desk {
    return seat === 0 ? this.first : this.second;
  }

  private advanceRecording(replay: ReplayWriter, tick: number): void {
    this.engine.advanceTo(Math.min(tick, replay.nextSnapshotTick));
    if (this.board.tick === replay.nextSnapshotTick) replay.snapshot();
  }

  private readLines(desk: Desk): void {
    const now = this.board.tick;
    const { unread } = desk;
    desk.readTick = now + 1;
    let read = 0;
    while (read < unread.length && read < LINES_PER_FRAME) {
      const line = unread[read];
      if (!('kind' in line)) this.launch(desk, line.from, line.to, line.ships);
      else if (line.kind === 'send') this.obey(desk, line);
      else if (line.kind === 'ignored') desk.ignored.note(line.line, line.reason);
      else if (line.kind === 'status' && !this.answerStatus(desk)) break;
      read++;
      // QUIRK: an empty line ends the sender's lines for the frame.
      if ('kind' in line && line.kind === 'blank') break;
    }
    desk.unread = read === unread.length ? [] : unread.slice(read);
    if (read < unread.length) return;
    desk.readTick = NEVER;
    // An SDK bot looks again only once its orders are out, as its STATUS would queue behind them on the judge.
    if (desk.write === undefined && desk.lookFrames > 0) desk.lookTick = Math.max(now, desk.readyTick);
  }

  /** Unless it is on the real clock, the answer waits for the program's next look. */
  private answerStatus(desk: Desk): boolean {
    const now = this.board.tick;
    if (now < desk.readyTick) {
      desk.readTick = desk.readyTick;
      return false;
    }
    desk.readyTick = now + desk.answerFrames;
    if (desk.lookFrames > 0) desk.lookTick = now;
    desk.write?.(formatPlanets(this.board, desk.player));
    return true;
  }

  private obey(desk: Desk, { line, from, to, ships }: Command & { kind: 'send' }): void {
    const source = this.board.planets[from];
    const target = this.board.planets[to];
    if (source === undefined || target === undefined) desk.ignored.note(line, 'there is no such planet');
    else if (source.owner !== desk.player) desk.ignored.note(line, 'the source is not yours');
    else if (source === target) desk.ignored.note(line, 'source and target are the same');
    else if (ships < 1) desk.ignored.note(line, "the count's leading whole number is not 1 or more");
    else if (this.launch(desk, source, target, ships) === 0) desk.ignored.note(line, 'the source has no whole craft');
  }

  private launch({ player }: Desk, from: PlanetState, to: PlanetState, wanted: number): number {
    const ships = this.engine.launch(player, from, to, wanted);
    if (ships > 0 && this.hasAudience) this.announce({ player, from: from.id, to: to.id, ships });
    return ships;
  }

  private announce(launch: Launch): void {
    for (const desk of [this.first, this.second]) desk.write?.(formatEcho(launch, desk.player));
    this.replay?.launch(launch);
  }
}
