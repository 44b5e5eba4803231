import type { Fault } from '../../sdk/games/game.ts';

/** A bot that brought its worker down. The match is played again with the bot retired just before that. */
export interface WorkerCrash {
  readonly index: number;
  readonly seat: number;
  readonly tick: number;
  readonly fault: Fault;
}
