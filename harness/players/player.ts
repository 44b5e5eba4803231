import type { Conduct } from '../../analysis/record.ts';
import type { Figures } from '../../sdk/figures.ts';
import type { Fault, Game, Referee } from '../../sdk/games/game.ts';
import type { Log } from './log.ts';

/** What a match's players share. */
export interface MatchContext {
  readonly game: Game;
  readonly referee: Referee;
  readonly seed: number;
  /** The most that one answer may take without consequences. */
  readonly budgetMs: number;
  /** Whether each call to an in-process bot is timed. */
  readonly timed: boolean;
  /** Whether this attempt counts whatever happens in it. */
  readonly isFinal: boolean;
  readonly transcribed: boolean;
  /** On a wall clock, where the game would be by now. The board is behind it while late frames are made up for. */
  readonly presentTick: number;
}

/** Answers the referee for one seat. */
export interface Player {
  readonly log: Log;
  readonly slowCalls: number;
  /** False if the answer has yet to come. */
  look(): boolean;
  figures(): Figures | undefined;
  conduct(): Conduct | undefined;
}

export function faultAt({ referee: { board } }: MatchContext, fault: Fault, log: Log): Conduct['fault'] {
  return { ...fault, time: board.tick * board.rules.tickLength, log: log.tail };
}

export function conductOf(conduct: Conduct): Conduct | undefined {
  const { fault, badOrders, slowCalls } = conduct;
  return fault || badOrders || slowCalls ? { ...conduct, slowCalls: slowCalls || undefined } : undefined;
}
