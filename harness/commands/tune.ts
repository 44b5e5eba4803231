import { resolve } from 'node:path';
import type { TuneSettings } from '../../analysis/reports/tune.ts';
import { planSearch } from '../../analysis/tuning/search.ts';
import { valuesOf } from '../../sdk/parameters.ts';
import { Pool } from '../batch/pool.ts';
import { declarationOf, fieldOf, withAlly } from '../batch/prepare.ts';
import { enterBots } from '../bots/enter.ts';
import { locateBot } from '../bots/locate.ts';
import { tunedFile } from '../bots/values.ts';
import { UsageError } from '../errors.ts';
import { pairingsOf } from '../runs/planning.ts';
import { startRun } from '../runs/play-run.ts';
import { VERSIONED } from '../runs/versions.ts';
import { type BenchOptions, opponentsIn } from './bench.ts';

/** Against all opponents together: about a minute on two cores for bots like `mybot`. */
const USUAL_MATCHES = 45_000;

export function tune(bot: string, options: BenchOptions): Promise<void> {
  const opponents = opponentsIn(options);
  return Pool.with(options.jobs, async (pool) => {
    const entries = await enterBots(withAlly([bot, ...opponents], options), options.results);
    const field = await fieldOf(pool, entries, options);
    const [plain] = entries;
    const { parameters = {} } = await declarationOf(pool, plain);
    if (Object.keys(parameters).length === 0)
      throw new UsageError(
        `${bot} declares no parameters. Add some, such as: parameters: { reserve: { value: 5, min: 0, max: 20 } }`,
      );
    const start = valuesOf(parameters, field.bots[0].build.values?.[field.game]);
    const matches = options.matches ?? USUAL_MATCHES / opponents.length;
    const search = planSearch(parameters, start, matches, 2 * Math.max(1, field.maps.length));
    // With --param the search starts elsewhere, but its result must still beat the values that it would replace.
    const current = valuesOf(parameters, plain.build.values?.[field.game]);
    const settings: TuneSettings = { ...search, current, ...ownPlaces(plain.name) };
    const batch = { ...field, pairings: pairingsOf(field, 0, 1, opponents.length), matchesEach: 0 };
    await startRun(pool, { command: 'tune', settings }, batch, options);
  });
}

/** A stored version, a zip and a built-in have no folder of the user's. */
function ownPlaces(bot: string): Pick<TuneSettings, 'file' | 'source'> {
  const source = VERSIONED.test(bot) ? undefined : locateBot(bot);
  const file = source && !source.isBuiltIn ? tunedFile(source) : undefined;
  return source && file ? { file: resolve(file), source: resolve(source.path) } : { file: null, source: null };
}
