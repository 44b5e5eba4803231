import type { Game } from '../../sdk/games/game.ts';
import type { Conduct } from '../record.ts';
import type { TroubleSummary } from '../summary.ts';
import { formatTime } from '../time.ts';
import { counted, countedMatches, indent, paint, printable } from './style.ts';

const LOG_LINES = 5;
const LOG_LINE_LENGTH = 160;

/** One kind of trouble that a bot had in one match. */
export function describeTrouble(game: Game, kind: string, { fault, badOrders }: Conduct): string {
  if (kind === 'bad-orders') return printable(badOrders?.example ?? '');
  if (kind === 'slow' || fault === undefined)
    return 'Thinking time over the limit was charged, so the seed alone cannot replay such a match.';
  const log = lastWords(fault.log)
    .map((line) => `| ${line.slice(0, LOG_LINE_LENGTH)}`)
    .join('\n');
  return printable(
    `At ${formatTime(game, fault.time)}: ${fault.message}${fault.log.trim() && `\nIts last output:\n${log}`}`,
  );
}

/** The log's last lines. Of a Java stack trace, its start says more: the exception, and the bot's own frames. */
function lastWords(log: string): string[] {
  const lines = log.trimEnd().split('\n');
  const thrown = lines.findLastIndex((line) => line.startsWith('Exception in thread '));
  const trace = lines.slice(thrown);
  if (thrown < 0 || !/^\s+(at|\.\.\.) /.test(trace.at(-1) ?? '')) return lines.slice(-LOG_LINES);
  return trace.filter((line) => !/^\s+at (java|jdk|sun)\./.test(line)).slice(0, LOG_LINES);
}

export function nameTrouble(kind: string, times: number): string {
  if (kind === 'bad-orders') return paint('yellow', counted(times, 'bad order'));
  return kind === 'slow' ? paint('yellow', counted(times, 'slow thought')) : paint('red', `${kind} fault`);
}

export function formatTrouble(game: Game, culprit: string, other: string, trouble: TroubleSummary): string {
  const { kind, times, matches, seed, example, command } = trouble;
  const heading = `${printable(culprit)}: ${nameTrouble(kind, times)} in ${countedMatches(matches)} against ${printable(other)}`;
  return `${heading}, first with seed ${seed}\n${indent(`${describeTrouble(game, kind, example)}\n${paint('dim', printable(command))}`)}`;
}
