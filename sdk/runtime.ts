// A packed bot's main program. It is bundled on its own, and needs nothing but Node 18.

import { Console } from 'node:console';
import { asBot } from './bot.ts';
import { connect } from './connect.ts';
import type { Game } from './games/game.ts';
import { gameById } from './games/index.ts';
import { SDK_MODULES } from './modules.ts';
import type { Values } from './parameters.ts';

const STACK_LINES = 4;

/** A bundled bot, as the harness runs it too. */
type BotFactory = (provide: (bot: unknown) => void, require: (id: string) => unknown) => void;

export function runOnStdio(
  gameId: string,
  tuned: Values,
  factory: BotFactory,
  requireFromNode: (id: string) => unknown,
): void {
  const { stdin, stdout, stderr } = process;
  const game = gameById(gameId) as Game;
  const write = stdout.write.bind(stdout);
  // The judge just closes the pipes at the end.
  stdout.on('error', () => process.exit());
  divertOutput(stderr, game.contest.stderrBlocksAtBytes);

  // Node's own report would bury the cause under frames of its own.
  process.on('uncaughtException', (error) => {
    console.error(
      String(error?.stack ?? error)
        .split('\n', STACK_LINES)
        .join('\n'),
    );
    process.exit(1);
  });

  let exported: unknown;
  factory(
    (bot) => (exported = bot),
    (id) => SDK_MODULES.get(id) ?? requireFromNode(id),
  );
  const client = connect(game, asBot(exported), { write, nowMs: () => performance.now() }, console.warn, tuned);
  let unfinished = '';
  stdin.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) client.hear(line);
  });
}

/** Whatever the bot prints goes to stderr, never to the judge, and stops short of filling a pipe that nobody reads. */
function divertOutput(stderr: NodeJS.WriteStream, blocksAtBytes = Number.POSITIVE_INFINITY): void {
  const writeToStderr = stderr.write.bind(stderr);
  let roomBytes = blocksAtBytes / 2;
  stderr.on('error', () => {});
  stderr.write = process.stdout.write = (text: string | Uint8Array): boolean => {
    roomBytes -= Buffer.byteLength(text);
    return roomBytes < 0 || writeToStderr(text);
  };
  globalThis.console = new Console({ stdout: stderr, ignoreErrors: false });
}
