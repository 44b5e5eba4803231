import type { Contest } from '../../../sdk/games/contest.ts';
import { quote } from '../../../sdk/text.ts';
import type { LineQueue } from './line-queue.ts';

/** The likely reason why a program's answer has not come. */
export function causeOfSilence(
  { endOfAnswer }: Contest,
  lines: LineQueue,
  lastLine: string,
  linesInAnswer: number,
): string {
  const unfinished = lines.unfinished();
  if (unfinished !== '') return `it wrote ${quote(unfinished)} with no line end after it`;
  if (linesInAnswer > 0) return `it wrote ${quote(lastLine)} but then no ${endOfAnswer}, which the game waits for`;
  if (lastLine === '') return 'it has written nothing; does it flush its output after each line?';
  return `is it too slow, stuck in a loop, or not flushing after ${endOfAnswer}?`;
}
