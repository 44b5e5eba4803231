// The one match that `play` is asked for: a new one, a fork, or one of a stored run.

import type { MatchRecord } from '../../analysis/record.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { Pool } from '../execution/pool.ts';
import { type Batch, matchCount } from '../model/batch.ts';
import { type ForkOptions, isFork, type MatchOptions } from '../model/options.ts';
import type { Transcript } from '../model/transcript.ts';
import { againCommand, keptTranscript, recordNumbered } from '../replays/stored-match.ts';
import { batchOf, Store } from '../store/store.ts';
import { UsageError } from '../system/errors.ts';
import { checkOptions, prepareLineup } from './lineup.ts';
import { enteredWith } from './pairings.ts';

export interface ChoiceOptions extends MatchOptions, ForkOptions {
  readonly run?: string;
  readonly again?: boolean;
  readonly diff?: string;
}

export interface ChosenMatch {
  readonly batch: Batch;
  readonly index: number;
  /** Its record, if a run has played it. */
  readonly scored?: MatchRecord;
  /** Set if no bot has to play it. `again` is the command that has them do so all the same. */
  readonly kept?: { readonly transcript: Transcript; readonly again: string };
}

export async function chooseMatch(pool: Pool, names: readonly string[], options: ChoiceOptions): Promise<ChosenMatch> {
  if (options.run !== undefined) return storedMatch(options.run, names, options);
  if (options.again) throw new UsageError('--again goes with --run');
  return { batch: await newBatch(pool, names, options), index: isFork(options) ? 0 : (options.match ?? 1) - 1 };
}

async function newBatch(pool: Pool, named: readonly string[], options: ChoiceOptions): Promise<Batch> {
  const fork = isFork(options) ? await import('./fork.ts') : undefined;
  const source = await fork?.openSource(options);
  const names = fork && source && named.length === 0 ? fork.botsIn(source) : named;
  if (names.length !== 2 && names.length !== 4)
    throw new UsageError('play takes two bots, or four in a game with teams, or --run and --match');
  const lineup = await (fork && source
    ? fork.prepareFork(pool, names, options, source, 0, names.length)
    : prepareLineup(pool, names, { ...options, matches: 1 }, names.length));
  const team = lineup.teams?.find(({ bots }) => bots.length > 1);
  if (team && names.length === 4) throw new UsageError(`${team.name} is a team, and play takes two teams or four bots`);
  const pairing =
    names.length === 2
      ? { ours: enteredWith(lineup, 0), theirs: enteredWith(lineup, 1) }
      : { ours: [0, 1], theirs: [2, 3] };
  return { ...lineup, pairings: [pairing], matchesEach: options.match ?? 1 };
}

function storedMatch(id: string, names: readonly string[], options: ChoiceOptions): ChosenMatch {
  const { match, results, game, seed, map, param, from, at, clock, timeLimit, again, diff } = options;
  const isGiven = (option: unknown): boolean => option !== undefined;
  if (names.length > 0 || [game, seed, map, param, from, at].some(isGiven))
    throw new UsageError('--run brings its own bots, values, game, seed and maps; give only --match');
  const run = new Store(results).open(id).withMatches();
  const stored = batchOf(run);
  checkOptions(gameOf(stored), options);
  if (match === undefined || match > matchCount(stored))
    throw new UsageError(`--match takes a number from 1 to ${matchCount(stored)} for that run`);
  const batch = { ...stored, clock: clock ?? stored.clock, timeLimitMs: timeLimit ?? stored.timeLimitMs };
  const index = match - 1;
  const scored = recordNumbered(run, match);
  if (scored === undefined) options.onNotice?.(`The run has not played match ${match}, so this result does not count.`);
  // Each of these options asks what the bots would do, which only they can tell.
  if (!scored?.kept || [again, clock, timeLimit, diff].some(isGiven)) return { batch, index, scored };
  return {
    batch,
    index,
    scored,
    kept: { transcript: keptTranscript(run, batch, scored), again: againCommand(run, index) },
  };
}
