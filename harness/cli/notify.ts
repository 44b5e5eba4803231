import { isFancy, printable } from '../../analysis/terminal/style.ts';

let latest: string | undefined;

/** A line for the user, on stderr, unless it has just been said. A progress bar draws itself again below it. */
export function notify(text: string): void {
  if (text === latest) return;
  latest = text;
  console.error(`${isFancy() && process.stderr.isTTY ? '\r\x1b[K' : ''}${printable(text)}`);
}
