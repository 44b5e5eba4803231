import { Pool } from '../batch/pool.ts';
import { prepareField } from '../batch/prepare.ts';
import type { BatchOptions } from '../cli/options.ts';
import { UsageError } from '../errors.ts';
import { defaultMatches, teamOf } from '../runs/planning.ts';
import { startRun } from '../runs/play-run.ts';

export interface TournamentOptions extends BatchOptions {
  readonly matches?: number;
  readonly gauntlet?: boolean;
}

const USUAL_MATCHES = 200;
const MOST_BOTS = 64;

export function tournament(names: readonly string[], options: TournamentOptions): Promise<void> {
  if (names.length < 2 || names.length > MOST_BOTS)
    throw new UsageError(`a tournament takes from 2 to ${MOST_BOTS} bots, not ${names.length}`);
  return Pool.with(options.jobs, async (pool) => {
    const field = await prepareField(pool, names, options);
    const bots = [...names.keys()];
    const entered = bots.map((bot) => field.bots[bot].name);
    const twice = entered.find((name, bot) => entered.indexOf(name) < bot);
    if (twice !== undefined) throw new UsageError(`${twice} is entered twice`);
    const pairings = (options.gauntlet ? [0] : bots).flatMap((bot) =>
      bots.slice(bot + 1).map((other) => ({ ours: teamOf(field, bot), theirs: teamOf(field, other) })),
    );
    const matchesEach = options.matches ?? defaultMatches(field, USUAL_MATCHES);
    await startRun(pool, { command: 'tournament', settings: {} }, { ...field, pairings, matchesEach }, options);
  });
}
