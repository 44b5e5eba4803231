import { indent, printable } from '../../../analysis/terminal/style.ts';
import { Board } from '../../../sdk/board.ts';
import { DEFAULT_THINK_EVERY_MS } from '../../../sdk/bot.ts';
import type { Game } from '../../../sdk/games/game.ts';
import { Random } from '../../../sdk/random.ts';
import { parameterVariables } from '../../bots/programs/environment.ts';
import type { ProgramBuild } from '../../model/build.ts';
import { UsageError } from '../../system/errors.ts';
import { Program } from './program.ts';

/** A program that is silent for this long has at least started. */
const WAIT_MS = 1500;

/** Shows a compiled program the start of a game. One that dies before its first line gets no score at all. */
export async function probeProgram(name: string, build: ProgramBuild, game: Game): Promise<void> {
  let stderr = '';
  let timer: NodeJS.Timeout | undefined;
  let program: Program | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(resolve, WAIT_MS);
      const started = new Program(build.codeHash, {
        env: { ...process.env, ...parameterVariables(build, game.id) },
        crEndsLine: true,
        onStderr: (text) => (stderr = (stderr + text).slice(-2000)),
        onError: reject,
        onNews() {
          if (started.lines.flood || started.lines.take() !== undefined) resolve();
          else if (started.ending)
            reject(
              new UsageError(
                `${name} fails as it starts: ${started.ending.message}\n${indent(printable(stderr))}`.trim(),
              ),
            );
        },
      });
      program = started;
      showOpening(game, name, (text) => started.write(text));
    });
  } finally {
    clearTimeout(timer);
    program?.stop();
  }
}

function showOpening(game: Game, name: string, write: (text: string) => void): void {
  const referee = game.referee(new Board(game.rules, game.generateMap(new Random(0))), 0);
  referee.seatProgram(0, write, { name, waitedFor: true });
  for (let seat = 1; seat < game.seats; seat++) referee.seatBot(seat, DEFAULT_THINK_EVERY_MS);
  referee.nextSeat(1);
  referee.close();
}
