import type { Board, PlanetState } from '../../board.ts';
import type { Move } from '../../forecast/outlook.ts';
import { NEVER, playerAt } from '../../rules.ts';
import type { BadOrders } from '../../view/order-book.ts';
import { NOBODY, type ProgramSeating, type Referee, type Write } from '../game.ts';
import type { Engine, Watcher } from './engine.ts';
import { formatMap } from './maps.ts';
import { type Command, formatEcho, formatPlanets, type Launch, parseCommand } from './protocol.ts';
import { ReplayWriter } from './replay.ts';
import { FRAME_MS, framesIn, LINES_PER_FRAME, rules } from './rules.ts';
import { SeatState } from './seat-state.ts';
import { WakeCondition } from './waking.ts';

const VIRTUAL_LOOK_FRAMES = framesIn(20);

const framesLate = (lateMs: number): number => (lateMs === 0 ? 0 : (lateMs / FRAME_MS) | 0);

/** The judge's loop: each frame reads the first player's lines, then the second's, and then moves the crafts. */
export class SpaceWarReferee implements Referee, Watcher {
  readonly board: Board;
  readonly forfeits = [];
  private readonly engine: Engine;
  private readonly first = new SeatState(playerAt(0));
  private readonly second = new SeatState(playerAt(1));
  private replay: ReplayWriter | undefined = undefined;
  private hasAudience = false;

  constructor(engine: Engine) {
    this.board = engine.board;
    this.engine = engine;
  }

  seatBot(seat: number, thinkEveryMs: number, _name?: string, wakeAtShips = 0): void {
    const seatState = this.stateOf(seat);
    this.setWakeCondition(seatState, wakeAtShips);
    seatState.isAsleep = false;
    seatState.lookFrames = Math.min(rules.lastTick, framesIn(thinkEveryMs)) | 0;
    seatState.readyTick = this.board.tick;
    seatState.lookTick = seatState.readTick === NEVER ? this.board.tick : NEVER;
  }

  seatProgram(seat: number, write: Write, { waitedFor, paced = waitedFor }: ProgramSeating): void {
    const seatState = this.stateOf(seat);
    seatState.write = write;
    seatState.lookFrames = waitedFor ? VIRTUAL_LOOK_FRAMES : 0;
    seatState.answerFrames = paced ? VIRTUAL_LOOK_FRAMES : 0;
    seatState.lookTick = waitedFor ? this.board.tick : NEVER;
    seatState.readyTick = this.board.tick;
    this.hasAudience = true;
    write(formatMap(this.board.planets, seatState.player));
  }

  record(write: Write, _names: readonly string[], standsAlone = false): void {
    this.replay = new ReplayWriter(this.board, write);
    if (standsAlone) this.replay.catchUp();
    this.hasAudience = true;
  }

  nextSeat(untilTick: number): number {
    const { board, engine, first, second } = this;
    for (;;) {
      const now = board.tick;
      if (now >= engine.endTick) break;
      if (now >= untilTick) return NOBODY;
      if (first.readTick === now) this.readLines(first);
      if (first.lookTick === now && (first.wakeCondition === undefined || this.wakes(first, first.wakeCondition)))
        return 0;
      if (second.readTick === now) this.readLines(second);
      if (second.lookTick === now && (second.wakeCondition === undefined || this.wakes(second, second.wakeCondition)))
        return 1;
      const next = Math.min(first.lookTick, second.lookTick, first.readTick, second.readTick, untilTick);
      if (this.replay === undefined) engine.advanceTo(next);
      else this.advanceRecording(this.replay, next);
    }
    this.replay?.end();
    this.replay = undefined;
    return NOBODY;
  }

  order(seat: number, moves: readonly Move[], lateMs: number): void {
    const seatState = this.stateOf(seat);
    const now = this.board.tick;
    const heardTick = now + rules.orderDelayTicks + framesLate(lateMs);
    seatState.lookTick = Math.max(now + seatState.lookFrames, heardTick);
    if (moves.length === 0) return;
    seatState.readyTick = seatState.lookTick;
    seatState.lookTick = NEVER;
    seatState.unread = moves as Move[];
    seatState.readTick = heardTick;
  }

  hear(seat: number, line: string, lateMs = 0): boolean {
    const seatState = this.stateOf(seat);
    const now = this.board.tick;
    const command = parseCommand(line);
    seatState.unread.push(command);
    // A program that is waited for has just been answered, unless this is its first line.
    if (seatState.readTick === NEVER)
      seatState.readTick = seatState.readyTick > now ? now + rules.orderDelayTicks : now;
    if (lateMs > 0) seatState.readTick = Math.max(seatState.readTick, now + rules.orderDelayTicks + framesLate(lateMs));
    if (seatState.lookFrames === 0) return seatState.unread.length >= LINES_PER_FRAME;
    if (command.kind !== 'status') return false;
    seatState.lookTick = NEVER;
    return true;
  }

  // There is no forfeit: the bot just stops giving orders.
  retire(seat: number): void {
    const seatState = this.stateOf(seat);
    seatState.lookFrames = 0;
    seatState.lookTick = NEVER;
    seatState.write = undefined;
  }

  repeatLaunch(player: number, from: PlanetState, to: PlanetState, ships: number): void {
    this.launch(this.stateOf(player - 1), from, to, ships);
  }

  repeatForfeit(): void {}

  breachBy(): undefined {
    return undefined;
  }

  ignoredLines(seat: number): readonly BadOrders[] {
    return this.stateOf(seat).ignored.list();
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

  copy(): SpaceWarReferee {
    const copy = new SpaceWarReferee(this.engine.copy());
    copy.takeOver(this.first);
    copy.takeOver(this.second);
    return copy;
  }

  noteGain(planet: PlanetState): number {
    const seatState = this.stateOf(planet.owner - 1);
    const { wakeCondition, lookFrames } = seatState;
    if (
      wakeCondition === undefined ||
      !seatState.isAsleep ||
      !wakeCondition.isMetBy(planet, seatState.lookTick - lookFrames)
    )
      return NEVER;
    const ticksEarlier = seatState.lookTick - wakeCondition.expectedTick();
    seatState.lookTick -= ticksEarlier - (ticksEarlier % lookFrames);
    return seatState.lookTick;
  }

  private takeOver(original: SeatState): void {
    const seatState = this.stateOf(original.player - 1);
    this.setWakeCondition(seatState, original.wakeCondition?.ships ?? 0);
    seatState.isAsleep = original.isAsleep;
    seatState.lookFrames = original.lookFrames;
    seatState.lookTick = original.lookTick;
    seatState.readyTick = original.readyTick;
    seatState.readTick = original.readTick;
    seatState.unread = original.unread.map((line) => ('kind' in line ? line : this.board.translate(line)));
  }

  private setWakeCondition(seatState: SeatState, ships: number): void {
    seatState.wakeCondition = ships > 0 ? new WakeCondition(this.board, seatState.player, ships) : undefined;
    if (ships > 0) this.engine.watcher = this;
  }

  /** Whether a seat's bot is awake. If not, puts its look off to the first of its usual looks at which growth could wake it. */
  private wakes(seatState: SeatState, wakeCondition: WakeCondition): boolean {
    seatState.isAsleep = !wakeCondition.isMet();
    if (!seatState.isAsleep) return true;
    const { lookFrames } = seatState;
    seatState.lookTick +=
      lookFrames * Math.max(1, Math.ceil((wakeCondition.expectedTick() - seatState.lookTick) / lookFrames));
    return false;
  }

  private stateOf(seat: number): SeatState {
    return seat === 0 ? this.first : this.second;
  }

  private advanceRecording(replay: ReplayWriter, tick: number): void {
    this.engine.advanceTo(Math.min(tick, replay.nextSnapshotTick));
    if (this.board.tick === replay.nextSnapshotTick) replay.snapshot();
  }

  private readLines(seatState: SeatState): void {
    const now = this.board.tick;
    const { unread } = seatState;
    seatState.readTick = now + 1;
    let read = 0;
    while (read < unread.length && read < LINES_PER_FRAME) {
      const line = unread[read];
      if (!('kind' in line)) this.launch(seatState, line.from, line.to, line.ships);
      else if (line.kind === 'send') this.obey(seatState, line);
      else if (line.kind === 'ignored') seatState.ignored.note(line.line, line.reason);
      else if (line.kind === 'status' && !this.answerStatus(seatState)) break;
      read++;
      // QUIRK: an empty line ends the sender's lines for the frame.
      if ('kind' in line && line.kind === 'blank') break;
    }
    seatState.unread = read === unread.length ? [] : unread.slice(read);
    if (read < unread.length) return;
    seatState.readTick = NEVER;
    // An SDK bot looks again only once its orders are out, as its STATUS would queue behind them on the judge.
    if (seatState.write === undefined && seatState.lookFrames > 0)
      seatState.lookTick = Math.max(now, seatState.readyTick);
  }

  /** Unless it is on the real clock, the answer waits for the program's next look. */
  private answerStatus(seatState: SeatState): boolean {
    const now = this.board.tick;
    if (now < seatState.readyTick) {
      seatState.readTick = seatState.readyTick;
      return false;
    }
    seatState.readyTick = now + seatState.answerFrames;
    if (seatState.lookFrames > 0) seatState.lookTick = now;
    seatState.write?.(formatPlanets(this.board, seatState.player));
    return true;
  }

  private obey(seatState: SeatState, { line, from, to, ships }: Command & { kind: 'send' }): void {
    const source = this.board.planets[from];
    const target = this.board.planets[to];
    if (source === undefined || target === undefined) seatState.ignored.note(line, 'there is no such planet');
    else if (source.owner !== seatState.player) seatState.ignored.note(line, 'the source is not yours');
    else if (source === target) seatState.ignored.note(line, 'source and target are the same');
    else if (ships < 1) seatState.ignored.note(line, "the count's leading whole number is not 1 or more");
    else if (this.launch(seatState, source, target, ships) === 0)
      seatState.ignored.note(line, 'the source has no whole craft');
  }

  private launch({ player }: SeatState, from: PlanetState, to: PlanetState, wanted: number): number {
    const ships = this.engine.launch(player, from, to, wanted);
    if (ships > 0 && this.hasAudience) this.announce({ player, from: from.id, to: to.id, ships });
    return ships;
  }

  private announce(launch: Launch): void {
    for (const seatState of [this.first, this.second]) seatState.write?.(formatEcho(launch, seatState.player));
    this.replay?.launch(launch);
  }
}
