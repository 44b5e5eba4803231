import type { Move } from '../../forecast/outlook.ts';
import { wordsOf } from '../../text.ts';
import type { Client, Connection, SeatTaker } from '../game.ts';
import { parseMap } from './maps.ts';
import { formatSend, parseMessage, STATUS } from './protocol.ts';
import { framesIn } from './rules.ts';
import { Tracker } from './tracker.ts';
import { WakeCondition } from './waking.ts';

interface Match {
  readonly tracker: Tracker;
  readonly wakeCondition: WakeCondition;
  readonly think: () => readonly Move[];
}

/**
 * Keeps one STATUS under way at all times, so that each launch is known to the frame, and lets the bot think at its
 * own pace. A STATUS queues behind the orders before it, so the bot never thinks while any of them is unread.
 */
export class SpaceWarClient implements Client {
  private readonly connection: Connection;
  private readonly takeSeat: SeatTaker;
  private readonly lookFrames: number;
  private readonly wakeAtShips: number;
  private readonly mapLines: string[] = [];
  private match: Match | undefined = undefined;
  private lookTick = 0;

  constructor(connection: Connection, takeSeat: SeatTaker, thinkEveryMs: number, wakeAtShips: number) {
    this.wakeAtShips = wakeAtShips;
    this.connection = connection;
    this.takeSeat = takeSeat;
    this.lookFrames = framesIn(thinkEveryMs);
  }

  hear(line: string): void {
    if (this.match === undefined) {
      this.hearMap(line);
      return;
    }
    const { tracker, wakeCondition, think } = this.match;
    const message = parseMessage(wordsOf(line));
    const wallSeconds = this.connection.nowMs() / 1000;
    if (message?.kind === 'echo') tracker.seeLaunch(message.launch, wallSeconds);
    if (message?.kind !== 'planets') return;
    tracker.seePlanets(message.readings, wallSeconds);
    const isAwake = this.wakeAtShips === 0 || wakeCondition.isMet();
    const orders = this.startsLook(tracker.board.tick) && isAwake ? think() : [];
    this.connection.write(orders.map(({ from, to, ships }) => formatSend(from.id, to.id, ships)).join('') + STATUS);
  }

  private hearMap(line: string): void {
    this.mapLines.push(line);
    if (this.mapLines.length <= Number(this.mapLines[0])) return;
    const tracker = new Tracker(parseMap(this.mapLines.join('\n')));
    const wakeCondition = new WakeCondition(tracker.board, 1, this.wakeAtShips);
    this.match = { tracker, wakeCondition, think: this.takeSeat(tracker.board, 0) };
    this.connection.write(STATUS);
  }

  /** A look that comes a frame late does not delay those after it, but missed looks are not made up for. */
  private startsLook(tick: number): boolean {
    if (tick < this.lookTick) return false;
    const onSchedule = this.lookTick + this.lookFrames;
    this.lookTick = onSchedule > tick ? onSchedule : tick + this.lookFrames;
    return true;
  }
}
