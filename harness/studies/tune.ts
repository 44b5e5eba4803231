import { resolve } from 'node:path';
import type { RunFacts } from '../../analysis/reports/study.ts';
import type { TuneFindings, TuneSettings } from '../../analysis/reports/tune.ts';
import { matchesIn, tuneFindings } from '../../analysis/reports/tune.ts';
import { signed } from '../../analysis/terminal/numbers.ts';
import { planSearch } from '../../analysis/tuning/search.ts';
import { valuesOf, withDefaults } from '../../sdk/parameters.ts';
import { locateBot } from '../bots/locate.ts';
import { tunedFile } from '../bots/values.ts';
import { VERSIONED } from '../bots/variant-name.ts';
import { placeInZip } from '../bots/zipped-bot.ts';
import { Pool } from '../execution/pool.ts';
import type { VersusOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';
import { enterTeams } from './enter-bots.ts';
import { declarationOf, lineupOf, withAlly } from './lineup.ts';
import { opponentsIn, pairingsOf } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';
import { carryOnTuning, tuneStateOf } from './tune-search.ts';

export type TuneReport = RunFacts & TuneFindings;

/** Against all opponents together: about a minute on two cores for bots like `mybot`. */
const USUAL_MATCHES = 45_000;

export const tuneKind: RunKind<TuneFindings> = {
  study: (plan, run) => ({
    add() {},
    findings: () => tuneFindings(plan, run.manifest.settings as TuneSettings, tuneStateOf(run)),
  }),
  stages: {
    carryOn: carryOnTuning,
    extentOf(run) {
      const settings = run.manifest.settings as TuneSettings;
      const opponents = run.manifest.pairings.length;
      const { generations, check, seconds } = tuneStateOf(run);
      const played = matchesIn(settings, opponents, generations.length, check !== undefined);
      return { played, plannedInAll: matchesIn(settings, opponents, settings.schedule.length, true), seconds };
    },
  },
  resultOf: ({ verdict, check }) => ({ headline: check ? `${verdict}, ${signed(check.difference.mean)}` : '' }),
};

export function tune(bot: string, options: VersusOptions): Promise<TuneReport> {
  const opponents = opponentsIn(options);
  return Pool.with(options.jobs, async (pool) => {
    const entries = await enterTeams(withAlly([bot, ...opponents], options), options);
    const lineup = await lineupOf(pool, entries, options);
    const [plain] = entries;
    const declared = await declarationOf(pool, plain);
    const parameters = withDefaults(declared.parameters, declared.tuned?.[lineup.game]);
    if (Object.keys(parameters).length === 0)
      throw new UsageError(
        `${bot} declares no parameters. Add some, such as: parameters: { reserve: { value: 5, min: 0, max: 20 } }`,
      );
    const start = valuesOf(parameters, lineup.bots[0].build.values?.[lineup.game]);
    const matches = options.matches ?? USUAL_MATCHES / opponents.length;
    const search = planSearch(parameters, start, matches, 2 * Math.max(1, lineup.maps.length));
    // With --param the search starts elsewhere, but its result must still beat the values that it would replace.
    const current = valuesOf(parameters, plain.build.values?.[lineup.game]);
    const settings: TuneSettings = { ...search, current, ...ownPlaces(plain.name) };
    const batch = { ...lineup, pairings: pairingsOf(lineup, 0, 1, opponents.length), matchesEach: 0 };
    return startRun(pool, tuneKind, { command: 'tune', settings }, batch, options);
  });
}

/** A stored version, a zip and a built-in have no folder of the user's. */
function ownPlaces(bot: string): Pick<TuneSettings, 'file' | 'source'> {
  const source = VERSIONED.test(bot) || placeInZip(bot) ? undefined : locateBot(bot);
  const file = source && !source.isBuiltIn ? tunedFile(source) : undefined;
  return source && file ? { file: resolve(file), source: resolve(source.path) } : { file: null, source: null };
}
