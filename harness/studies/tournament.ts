import type { RunFacts } from '../../analysis/reports/study.ts';
import type { LeftOut, TournamentFindings, TournamentSettings } from '../../analysis/reports/tournament.ts';
import { studyTournament } from '../../analysis/reports/tournament.ts';
import { indent } from '../../analysis/terminal/style.ts';
import { Pool } from '../execution/pool.ts';
import type { BatchOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';
import { expandWildcards } from '../system/wildcards.ts';
import type { Entrants } from './entrants.ts';
import { type Side, seated } from './lineup.ts';
import { defaultMatches, teamOf } from './pairings.ts';
import { startRun } from './play-run.ts';
import type { RunKind } from './run-kind.ts';

export interface TournamentOptions extends Omit<BatchOptions, 'ally'> {
  /** Plays only the first bot against each of the others. */
  readonly gauntlet?: boolean;
}

export type TournamentReport = RunFacts & TournamentFindings;

const USUAL_MATCHES = 200;
const MAX_BOTS = 64;

export const tournamentKind: RunKind<TournamentFindings> = {
  study: (plan, run) => studyTournament(plan, run.manifest.settings),
  resultOf: ({ ratings }) => ({ headline: ratings.length === 0 ? '' : `${ratings[0].name} first` }),
};

export function tournament(given: readonly string[], options: TournamentOptions): Promise<TournamentReport> {
  if ('ally' in options && options.ally !== undefined)
    throw new UsageError('--ally would give the same teammate to every team; enter a team of two bots as A+B');
  const names = expandWildcards(given);
  if (names.length < 2 || names.length > MAX_BOTS)
    throw new UsageError(
      `a tournament takes from 2 to ${MAX_BOTS} bots, not ${names.length}; FOLDER/* names all that a folder holds`,
    );
  return Pool.with(options.jobs, async (pool) => {
    const entrants = await (await import('./entrants.ts')).admit(pool, names, options);
    const sides = sidesToPlay(entrants, options);
    const leftOut = entrants.leftOut;
    for (const { name } of leftOut) options.onNotice?.(`${name} is left out; the report gives the cause.`);
    const lineup = seated(entrants.settings, sides);
    const bots = [...sides.keys()];
    const pairings = (options.gauntlet ? [0] : bots).flatMap((bot) =>
      bots.slice(bot + 1).map((other) => ({
        ours: teamOf(lineup, bot),
        theirs: teamOf(lineup, other),
        // By name, so that an odd last match does not favour the bot that was typed first.
        firstSeat: sides[bot].name < sides[other].name ? 0 : 1,
      })),
    );
    const matchesEach = options.matches ?? defaultMatches(lineup, USUAL_MATCHES);
    const settings: TournamentSettings = { leftOut };
    const batch = { ...lineup, pairings, matchesEach, bothSeats: true };
    return startRun(pool, tournamentKind, { command: 'tournament', settings }, batch, options);
  });
}

function sidesToPlay({ playing, leftOut }: Entrants, { gauntlet }: TournamentOptions): Side[] {
  const sides = playing.map(({ side }) => side);
  const twice = sides.find(({ name }, index) => sides.findIndex((side) => side.name === name) < index);
  if (twice) throw new UsageError(`${twice.name} is entered twice`);
  if (sides.length < 2) throw tooFew('fewer than 2 of the bots can play', leftOut);
  if (gauntlet && playing[0].given !== 0) throw tooFew('the first bot of a gauntlet must be able to play', leftOut);
  return sides;
}

const tooFew = (problem: string, leftOut: readonly LeftOut[]): Error =>
  new UsageError([`${problem}:`, ...leftOut.map(({ cause }) => indent(cause))].join('\n'));
