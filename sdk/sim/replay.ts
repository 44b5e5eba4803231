// Recording is slow and mostly unwanted. So a match keeps only its orders, and is played again for its replay.

import type { Move } from '../forecast/outlook.ts';
import { type Game, playUntil, type Referee } from '../games/game.ts';

/** One look's orders, in a list that runs backwards, so that clones share their past. */
export interface LoggedOrders {
  readonly seat: number;
  readonly tick: number;
  readonly moves: readonly Move[];
  readonly previous: LoggedOrders | undefined;
}

export function replayOf(game: Game, start: Referee, log: LoggedOrders | undefined, untilTick: number): string {
  const referee = start.copy();
  const { board } = referee;
  /** By seat, the latest first. */
  const unplayed = Array.from({ length: game.seats }, (): LoggedOrders[] => []);
  for (let orders = log; orders !== undefined; orders = orders.previous) unplayed[orders.seat].push(orders);
  const seats = unplayed.map((looks, seat) => {
    // It looks at every tick, so as to miss none of the first time's looks.
    referee.seatBot(seat, 0);
    return {
      look: () => {
        const moves = looks.at(-1)?.tick === board.tick ? (looks.pop() as LoggedOrders).moves : [];
        referee.order(
          seat,
          moves.map((move) => board.translate(move)),
          0,
        );
        return true;
      },
    };
  });
  let text = '';
  const names = seats.map((_, seat) => `seat${seat}`);
  referee.record((piece) => (text += piece), names, true);
  playUntil(referee, seats, untilTick);
  referee.close();
  return text;
}
