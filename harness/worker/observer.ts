import type { Board } from '../../sdk/board.ts';

/** Looks at a match now and then, for the analysis of where a bot is weak. */
export class Observer {
  /** When it next wants to look. */
  nextTick: number;

  constructor(board: Board, _ourSeat: number) {
    this.nextTick = board.rules.lastTick + 1;
  }

  look(): void {}

  /** Fields to add to the match's record, once the game is over. */
  facts(): object {
    return {};
  }
}
