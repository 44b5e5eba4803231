import type { OpponentSummary } from '../summary.ts';
import { paint, printable } from './style.ts';

const BOTS_SHOWN = 3;

/** How close the Java bots came to the time limit, the slowest first. */
export function formatSlowestReplies(summaries: readonly OpponentSummary[]): string {
  const replies = summaries.flatMap(({ bot, name, slowestReply: reply }) =>
    reply
      ? [
          { ...reply, name: bot },
          { ...reply, name, ms: reply.opponentMs },
        ]
      : [],
  );
  const slowest = replies
    .filter(({ ms }) => ms > 0)
    .sort((a, b) => b.ms - a.ms)
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .slice(0, BOTS_SHOWN);
  if (slowest.length === 0) return '';
  const { limitMs } = slowest[0];
  const timeOf = (ms: number): string => {
    if (ms >= limitMs) return paint('red', `over ${limitMs} ms`);
    return ms > limitMs / 2 ? paint('yellow', `${ms} ms`) : `${ms} ms`;
  };
  const times = slowest.map(({ name, ms }) => `${printable(name)} ${timeOf(ms)}`);
  return `Slowest reply in a new JVM: ${times.join(', ')}. The limit is ${limitMs} ms.`;
}
