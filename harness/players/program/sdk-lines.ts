// The Java SDK has no file access, so it reports to the kit on lines of its own among its orders. There they belong to
// an exact turn, and none is lost when the bot is ended. It writes them only if it finds these variables, which the real
// engines never set. The other end is Reply.java.

import { type Figures, withFigure } from '../../../sdk/figures.ts';
import type { BadOrders } from '../../../sdk/view/order-book.ts';
import type { Log } from '../log.ts';
import type { MatchContext } from '../player.ts';

const MARK = '@sw-bench ';
const LINE = /^(\S+) ?(\S*) ?(.*)$/s;

export class SdkLines {
  /** For the program's environment. */
  readonly variables: Readonly<Record<string, string>>;
  figures: Figures | undefined = undefined;
  /** Orders that the SDK held back. Empty if there were none. */
  readonly badOrders: BadOrders[] = [];
  /** Whether it writes too little to stderr on the real engine ever to block there. */
  limitsStderr = false;
  private readonly takeNote: ((planet: number, text: string) => void) | undefined;

  constructor({ game, transcribed }: MatchContext, log: Log) {
    this.variables = { SW_BENCH_GAME: game.id, ...(transcribed && { SW_BENCH_NOTES: '1' }) };
    this.takeNote = transcribed ? log.noteTaker() : undefined;
  }

  /** False for a line that is meant for the referee. */
  take(line: string): boolean {
    if (!line.startsWith(MARK)) return false;
    const [, kind, number, text] = line.slice(MARK.length).match(LINE) ?? [];
    if (kind === 'record') this.figures = withFigure(this.figures, text, Number(number));
    else if (kind === 'note') this.takeNote?.(Number(number), text);
    else if (kind === 'stderr-is-limited') this.limitsStderr = true;
    else if (kind === 'bad-orders') {
      this.badOrders[0] ??= { count: 0, example: text };
      this.badOrders[0].count += Number(number);
    } else return false;
    return true;
  }
}
