import type { Move } from '../../forecast/outlook.ts';
import { quote } from '../../text.ts';
import type { BadOrders } from '../../view/order-book.ts';
import type { Write } from '../game.ts';
import { NEVER } from './calendar.ts';
import type { Command } from './protocol.ts';

/** What the judge has of one player: its unread lines, and when it is next due. */
export class Desk {
  readonly player: number;
  /** A program's input. */
  write: Write | undefined = undefined;
  /** 0 for a program that is not waited for. */
  lookFrames = 0;
  /** When it is next due. While it has unread lines, it is not. */
  lookTick = NEVER;
  /** The earliest that its next look can be. */
  readyTick = 0;
  unread: (Command | Move)[] = [];
  /** When its unread lines are next read. */
  readTick = NEVER;
  /** By reason. */
  ignored: Map<string, BadOrders> | undefined = undefined;

  constructor(player: number) {
    this.player = player;
  }

  noteIgnored(line: string, reason: string): void {
    this.ignored ??= new Map();
    const lines = this.ignored.get(reason) ?? { count: 0, example: `${quote(line)} was ignored: ${reason}` };
    lines.count++;
    this.ignored.set(reason, lines);
  }
}
