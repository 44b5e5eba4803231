import type { Move } from '../../forecast/outlook.ts';
import { NEVER } from '../../rules.ts';
import type { Write } from '../game.ts';
import { IgnoredLines } from '../ignored-lines.ts';
import type { Command } from './protocol.ts';
import type { WakeCondition } from './waking.ts';

/** What the judge has of one player: its unread lines, and when it is next due. */
export class SeatState {
  readonly player: number;
  /** A program's input. */
  write: Write | undefined = undefined;
  /** 0 for a program that is not waited for. */
  lookFrames = 0;
  /** The least time between two answers to a program's STATUS. */
  answerFrames = 0;
  /** When it is next due. While it has unread lines, it is not. */
  lookTick = NEVER;
  /** The earliest that its next look can be. */
  readyTick = 0;
  /** An SDK bot that has one is due only while it is met. */
  wakeCondition: WakeCondition | undefined = undefined;
  /** Whether `lookTick` has been put off for that reason, so that a landing may bring it forward. */
  isAsleep = false;
  unread: (Command | Move)[] = [];
  /** When its unread lines are next read. */
  readTick = NEVER;
  readonly ignored = new IgnoredLines();

  constructor(player: number) {
    this.player = player;
  }
}
