import { Tally } from '../../analysis/tally.ts';
import type { Batch } from '../batch/batch.ts';
import { Pool } from '../batch/pool.ts';
import { prepareField } from '../batch/prepare.ts';
import type { BatchOptions } from '../cli/options.ts';
import { playRun } from '../runs/play-run.ts';
import { Store } from '../runs/store.ts';
import { commandLine, resultsArguments } from '../shell.ts';

export interface BenchOptions extends BatchOptions {
  readonly vs?: readonly string[];
  readonly matches?: number;
}

const DEFAULT_OPPONENTS = ['sample', 'attack', 'expand'];
const DEFAULT_MATCHES = 200;

export async function bench(bot: string, options: BenchOptions): Promise<void> {
  const opponents = [...new Set(options.vs ?? DEFAULT_OPPONENTS)];
  const workers = Math.min(options.jobs, opponents.length * (options.matches ?? DEFAULT_MATCHES));
  await Pool.with(workers, async (pool) => {
    const field = await prepareField(pool, [bot, ...opponents], options);
    const batch: Batch = {
      ...field,
      pairings: opponents.map((_, index) => ({ ours: [0], theirs: [index + 1] })),
      matchesEach: options.matches ?? defaultMatches(field.maps.length),
    };
    const run = new Store(options.results).begin('bench', batch);
    const tallies = opponents.map(() => new Tally());
    // The report's libraries load while the matches are played.
    const [outcome, { summarise }, { formatBench }] = await Promise.all([
      playRun(pool, batch, run, (record) => tallies[record.pairing].add(record)),
      import('../../analysis/summary.ts'),
      import('../../analysis/terminal/bench.ts'),
    ]);

    const replayCommand = (pairing: number) => (match: number) =>
      commandLine(
        'play',
        '--run',
        run.id,
        '--match',
        match * opponents.length + pairing + 1,
        ...resultsArguments(options.results),
      );
    const report = {
      run: run.id,
      folder: run.folder,
      game: batch.game,
      bot: batch.bots[0].name,
      seed: batch.seed,
      planned: batch.matchesEach,
      interrupted: outcome.interrupted,
      seconds: outcome.seconds,
      opponents: tallies.map((tally, index) => summarise(batch.bots[index + 1].name, tally, replayCommand(index))),
    };
    console.log(options.json ? JSON.stringify(report) : formatBench(report));
  });
}

/** Supplied maps are all played equally often, from both seats. */
function defaultMatches(maps: number): number {
  const round = Math.max(1, 2 * maps);
  return Math.ceil(DEFAULT_MATCHES / round) * round;
}
