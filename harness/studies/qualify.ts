import type { QualifyFindings, QualifySettings } from '../../analysis/reports/qualify.ts';
import { studyQualify } from '../../analysis/reports/qualify.ts';
import type { RunFacts } from '../../analysis/reports/study.ts';
import { formatChance } from '../../analysis/terminal/qualify.ts';
import { GAMES } from '../../sdk/games/index.ts';
import { builtIn } from '../bots/locate.ts';
import { Pool } from '../execution/pool.ts';
import type { VersusOptions } from '../model/options.ts';
import { previousVersion } from '../store/versions.ts';
import { benchKind } from './bench.ts';
import { prepareLineup } from './lineup.ts';
import { opponentsIn, versusBatch } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';

export interface QualifyOptions extends VersusOptions {
  /** The chance that counts as a pass, in per cent. By default, 95. */
  readonly chance?: number;
}

export type QualifyReport = RunFacts & QualifyFindings;

const USUAL_MATCHES = 1000;
/** Only one contest is a course, so its rule serves for every game. */
const [RULE] = GAMES.flatMap(({ contest }) => contest.passRule ?? []);

export const qualifyKind: RunKind<QualifyFindings> = {
  study: (plan, run) => studyQualify(plan, run.manifest.settings as QualifySettings, previousVersion(run)),
  resultOf: (findings) => ({
    ...benchKind.resultOf(findings),
    headline: findings.passChance === null ? '' : `${formatChance(findings.passChance)} to pass`,
  }),
};

export function qualify(bot: string, options: QualifyOptions): Promise<QualifyReport> {
  // A bot of the user's that happens to be called expand is not the course's.
  const opponents = options.vs ? opponentsIn(options) : RULE.opponents.map(builtIn);
  const settings: QualifySettings = {
    rounds: RULE.rounds,
    passMark: Math.ceil((RULE.points * opponents.length) / RULE.opponents.length),
    required: (options.chance ?? 95) / 100,
    standIns: RULE.standIns.filter((name) => opponents.includes(name) || opponents.includes(builtIn(name))),
  };
  return Pool.with(options.jobs, async (pool) => {
    const lineup = await prepareLineup(pool, [bot, ...opponents], options);
    const batch = versusBatch(lineup, opponents.length, options.matches, USUAL_MATCHES);
    return startRun(pool, qualifyKind, { command: 'qualify', settings }, batch, options);
  });
}
