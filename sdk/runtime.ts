import { Console } from 'node:console';
import { asBot, type Bot, DEFAULT_THINK_EVERY_MS } from './bot.ts';
import { Outlook } from './forecast/outlook.ts';
import type { Client, Connection, Game, SeatTaker } from './games/game.ts';
import { Seat } from './seat.ts';

/** Seats a bot at the judge's other end. `warn` is told of its first bad order. */
export function connect(game: Game, bot: Bot, connection: Connection, warn: (message: string) => void): Client {
  const takeSeat: SeatTaker = (board, index) => {
    const { world, orders } = new Seat(game, Outlook.of(board), index);
    let warned = false;
    return () => {
      bot.think(world);
      if (orders.badOrders && !warned) warn(orders.badOrders.example);
      warned = orders.badOrders !== undefined;
      return orders.close();
    };
  };
  return game.client(connection, takeSeat, bot.thinkEveryMs ?? DEFAULT_THINK_EVERY_MS);
}

/** A packed bot's main program. The bot is loaded last, so that nothing it prints can reach the judge. */
export function runOnStdio(game: Game, loadBot: () => unknown): void {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  globalThis.console = new Console(stderr);
  // The judge just closes the pipes at the end.
  stdout.on('error', () => process.exit());

  const client = connect(game, asBot(loadBot()), { write, nowMs: () => performance.now() }, console.warn);
  let unfinished = '';
  stdin.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) client.hear(line);
  });
}
