import type { RunFacts } from '../../analysis/reports/study.ts';
import type { TournamentFindings } from '../../analysis/reports/tournament.ts';
import { studyTournament } from '../../analysis/reports/tournament.ts';
import { Pool } from '../execution/pool.ts';
import type { BatchOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';
import { prepareLineup } from './lineup.ts';
import { defaultMatches, teamOf } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';

export interface TournamentOptions extends BatchOptions {
  /** Plays only the first bot against each of the others. */
  readonly gauntlet?: boolean;
}

export type TournamentReport = RunFacts & TournamentFindings;

const USUAL_MATCHES = 200;
const MAX_BOTS = 64;

export const tournamentKind: RunKind<TournamentFindings> = {
  study: studyTournament,
  resultOf: ({ ratings }) => ({ headline: ratings.length === 0 ? '' : `${ratings[0].name} first` }),
};

export function tournament(names: readonly string[], options: TournamentOptions): Promise<TournamentReport> {
  if (names.length < 2 || names.length > MAX_BOTS)
    throw new UsageError(`a tournament takes from 2 to ${MAX_BOTS} bots, not ${names.length}`);
  return Pool.with(options.jobs, async (pool) => {
    const lineup = await prepareLineup(pool, names, options);
    const bots = [...names.keys()];
    const entered = bots.map((bot) => lineup.bots[bot].name);
    const twice = entered.find((name, bot) => entered.indexOf(name) < bot);
    if (twice !== undefined) throw new UsageError(`${twice} is entered twice`);
    const pairings = (options.gauntlet ? [0] : bots).flatMap((bot) =>
      bots.slice(bot + 1).map((other) => ({ ours: teamOf(lineup, bot), theirs: teamOf(lineup, other) })),
    );
    const matchesEach = options.matches ?? defaultMatches(lineup, USUAL_MATCHES);
    return startRun(
      pool,
      tournamentKind,
      { command: 'tournament', settings: {} },
      { ...lineup, pairings, matchesEach },
      options,
    );
  });
}
