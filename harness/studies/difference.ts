import { isDeepStrictEqual } from 'node:util';
import { printable } from '../../analysis/terminal/style.ts';
import { atArgument, formatTick } from '../../analysis/time.ts';
import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { Pool } from '../execution/pool.ts';
import { type Batch, setupAt } from '../model/batch.ts';
import type { Launch, Transcript } from '../model/transcript.ts';
import { prepareLineup } from './lineup.ts';

/** One match as two versions of its first bot played it. */
export interface Difference {
  readonly tick: number | null;
  /** As `--at` takes it. Null if all orders were the same. */
  readonly at: number | null;
  /** Whether the other team was the first to differ, which it can only do by going by the clock or by chance. */
  readonly byOpponent: boolean;
  readonly versions: readonly {
    readonly bot: string;
    readonly score: number;
    /** Its team's at that moment. */
    readonly orders: readonly Pick<Launch, 'from' | 'to' | 'ships'>[];
  }[];
}

/** Returns the function that plays a match with `name` in the place of its first bot, and compares the two. */
export async function prepareDifference(
  pool: Pool,
  batch: Batch,
  index: number,
  name: string,
  results: string | undefined,
): Promise<(played: Transcript) => Promise<Difference>> {
  const [other] = (await prepareLineup(pool, [name], { game: batch.game, results })).bots;
  const { pairing, seat } = setupAt(batch, index);
  const [own] = batch.pairings[pairing].ours;
  const isOurs = (launch: Launch): boolean => launch.seat % 2 === seat;
  return async (played) => {
    const transcripts = [played, await pool.transcribe({ ...batch, bots: batch.bots.with(own, other) }, index)];
    const tick = firstDifference(transcripts[0].launches, transcripts[1].launches);
    const versions = transcripts.map(({ record, launches }, version) => ({
      bot: [batch.bots[own], other][version].name,
      score: record.score,
      orders: launches
        .filter((each) => each.tick === tick && isOurs(each))
        .map(({ from, to, ships }) => ({ from, to, ships })),
    }));
    const byOpponent = tick !== null && isDeepStrictEqual(versions[0].orders, versions[1].orders);
    return { tick, at: tick === null ? null : atArgument(gameOf(batch), tick), byOpponent, versions };
  };
}

function firstDifference(first: readonly Launch[], second: readonly Launch[]): number | null {
  for (let index = 0; index < Math.max(first.length, second.length); index++)
    if (!isDeepStrictEqual(first[index], second[index]))
      return Math.min(first[index]?.tick ?? Infinity, second[index]?.tick ?? Infinity);
  return null;
}

export function formatDifference(game: Game, { tick, byOpponent, versions }: Difference): string {
  const [first, second] = versions.map(({ bot }) => printable(bot));
  if (tick === null) return `${first} and ${second} give the same orders throughout.`;
  const time = formatTick(game, tick);
  if (byOpponent) return `The opponent is the first to differ, at ${time}: the seed alone does not decide this match.`;
  const lines = versions.map(({ bot, score, orders }) => {
    const sent = orders.map(({ from, to, ships }) => `${ships} from #${from} to #${to}`).join(', ');
    return `  ${printable(bot)} sends ${sent || 'nothing'}, and goes on to score ${score}`;
  });
  return [`${first} and ${second} first differ at ${time}:`, ...lines].join('\n');
}
