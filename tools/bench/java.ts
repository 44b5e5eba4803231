// Java bots in warm JVMs, against 0.1.0, which started a new JVM for each match.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { baselineKit } from './baseline.ts';
import { type Benchmark, checksumOf, FOLDER, type Played, timeKit, timeRun, write } from './measure.ts';

/** Its first real decision takes 150 ms in a JVM that has not made one before, and 20 ms after that. */
const SLOW_WHEN_COLD = `import java.io.*;
public class Igralec {
  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    boolean isCold = new Throwable().getStackTrace().length == 1;
    int turns = 0;
    for (String line; (line = in.readLine()) != null; ) {
      if (!line.equals("S")) continue;
      long until = System.nanoTime() + (++turns != 3 ? 0 : isCold ? 150000000 : 20000000);
      while (System.nanoTime() < until) {}
      System.out.println("E");
    }
  }
}`;

function oldStarter(contest: string): string {
  const name = `old-${contest}`;
  cpSync(join(baselineKit(), 'bots', 'starters', contest, 'java'), join(FOLDER, name), { recursive: true });
  return name;
}

/** After a short run, so that no figure includes a build. */
async function against(bot: string, game: string, matches: number, kit?: string): Promise<Played> {
  const words = `${bot} --vs expand --game ${game}${kit ? ' --results results-0.1.0' : ''}`;
  await timeRun(`${words} -n 6`, { kit });
  return timeRun(`${words} -n ${matches}`, { kit });
}

const rate = ({ records, wall }: Played): number => records.length / wall;
const firstScores = ({ records }: Played, count: number): number[] => records.slice(0, count).map(({ score }) => score);

/** Each run takes about ten seconds, so the slower kit plays fewer matches. */
export const java: Benchmark = async function* () {
  const before = new Map<string, Played>();
  for (const [contest, game, matches, atLeast] of [
    ['batalja', 'batalja', 100, 8],
    ['batalja', 'batalja-2v2', 50, undefined],
    ['spacewar', 'spacewar', 80, 4],
  ] as const) {
    const bot = oldStarter(contest);
    const old = await against(bot, game, matches, baselineKit());
    const now = await against(bot, game, 12 * matches);
    before.set(game, old);
    const [oldScores, scores] = [firstScores(old, matches), firstScores(now, matches)];
    const what = `${game}: 0.1.0's Java starter, matches per s over 0.1.0`;
    yield { what, value: rate(now) / rate(old), unit: 'times', atLeast, checksum: checksumOf(scores) };
    const changed = scores.filter((score, index) => score !== oldScores[index]).length;
    yield { what: '  scores that differ', value: changed, unit: 'matches', atMost: 0 };
  }
  for (const game of ['batalja', 'batalja-2v2']) {
    const old = before.get(game) as Played;
    await timeKit(`new sdk-${game} --lang java --game ${game}`);
    const now = await against(`sdk-${game}`, game, 12 * old.records.length);
    const what = `${game}: the Java SDK's starter, over 0.1.0's starter on 0.1.0`;
    yield { what, value: rate(now) / rate(old), unit: 'times', atLeast: 10, checksum: now.checksum };
  }
  write('Igralec.java', SLOW_WHEN_COLD);
  const { records } = await timeRun('Igralec.java --vs expand --game batalja -n 10');
  const timedOut = records.filter(({ conduct }) => conduct?.[0].fault?.kind === 'timeout').length;
  yield { what: 'a bot that takes 150 ms cold and 20 ms warm: time-outs', value: timedOut, unit: 'of 10', atLeast: 10 };
};

export const javaMemory: Benchmark = async function* () {
  const words = `${oldStarter('batalja')} --vs expand --game batalja`;
  const short = await timeRun(`${words} -n 1000`, { watchMemory: true });
  const long = await timeRun(`${words} -n 10000`, { watchMemory: true });
  const what = 'Java starter: peak memory of 10,000 matches over that of 1,000';
  yield { what, value: long.peakMb / short.peakMb, unit: 'times', atMost: 1.25, checksum: long.checksum };
};
