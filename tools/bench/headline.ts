import { timeBoth } from './baseline.ts';
import { writeLargeMaps } from './batches.ts';
import type { Benchmark, Figure } from './measure.ts';

/** Each takes 0.1.0 about ten seconds. */
const BATCHES = [
  { words: 'mybot --vs expand', matches: 5000, atLeast: 2 },
  { words: 'mybot --vs expand --game batalja-2v2', matches: 750, atLeast: 2 },
  { words: 'champion --vs champion', matches: 400, atLeast: 2 },
  { words: 'champion --vs champion --game batalja-2v2', matches: 40, atLeast: 3 },
  { words: 'mybot --vs expand --map 130-planets', matches: 50, atLeast: 3 },
];

/** The share of a batch after which V8 has compiled nearly all that it is going to. */
const WARM_UP = 0.2;

/** How much less CPU than in 0.1.0 the bots that think take for the same matches. */
export const headline: Benchmark = async function* () {
  writeLargeMaps();
  for (const { words, matches, atLeast } of BATCHES) yield* gainOn(words, matches, atLeast);
  const { before, now } = await timeBoth('mybot --vs expand -n 500 -j 2');
  yield { what: 'the whole command mybot --vs expand -n 500', value: now.wall, unit: 's', checksum: now.checksum };
  yield { what: '  its speed over 0.1.0', value: before.wall / now.wall, unit: 'times' };
};

/** A long run is nearly all warm matches, so their cost is that of a batch less that of its first part played alone. */
async function* gainOn(words: string, matches: number, atLeast: number): AsyncGenerator<Figure> {
  const warmUpMatches = Math.round(matches * WARM_UP);
  const warmUp = await timeBoth(`${words} -n ${warmUpMatches} -j 1`);
  const { before, now } = await timeBoth(`${words} -n ${matches} -j 1`);
  const warmCpu = now.cpu - warmUp.now.cpu;
  const msPerMatch = (1000 * warmCpu) / (matches - warmUpMatches);
  yield { what: words, value: msPerMatch, unit: 'CPU ms per match', checksum: now.checksum };
  yield { what: '  its speed over 0.1.0', value: (before.cpu - warmUp.before.cpu) / warmCpu, unit: 'times', atLeast };
  yield { what: '  the same with start-up and compiling', value: before.cpu / now.cpu, unit: 'times' };
  const changed = now.records.filter(({ score, ticks }, index) => {
    const old = before.records[index];
    return score !== old.score || ticks !== old.ticks;
  });
  yield { what: '  matches that end otherwise than in 0.1.0', value: changed.length, unit: '', atMost: 0 };
}
