import { type Bot, DEFAULT_THINK_EVERY_MS, paramsOf } from './bot.ts';
import { Outlook } from './forecast/outlook.ts';
import type { Client, Connection, Game, SeatTaker } from './games/game.ts';
import type { Values } from './parameters.ts';
import { type Place, Seat } from './seat.ts';

/** Seats a bot at the judge's other end. `warn` is told of its first bad order. */
export function connect(
  game: Game,
  bot: Bot,
  connection: Connection,
  warn: (message: string) => void,
  tuned?: Values,
  onSeated?: (place: Place) => void,
): Client {
  const params = paramsOf(bot, game.id, tuned);
  const takeSeat: SeatTaker = (board, index, played = game) => {
    const seat = new Seat(played, Outlook.of(board), index);
    const { world, orders } = seat;
    onSeated?.({ game: played, board, index, seat });
    let warned = false;
    return () => {
      bot.think(world, params);
      if (orders.badOrders && !warned) warn(orders.badOrders.example);
      warned = orders.badOrders !== undefined;
      return orders.close();
    };
  };
  return game.client(connection, takeSeat, bot.thinkEveryMs ?? DEFAULT_THINK_EVERY_MS, bot.wakeAtShips ?? 0);
}
