import { randomInt } from 'node:crypto';
import type { Game } from '../../sdk/games/game.ts';
import { DEFAULT_GAME, GAME_IDS, GAMES, gameById } from '../../sdk/games/index.ts';
import { MAX_SEED } from '../../sdk/random.ts';
import { compilePrograms } from '../bots/compile-programs.ts';
import { tunedValueNotices, withParams } from '../bots/params.ts';
import { RUN } from '../bots/programs/launchers.ts';
import type { Inspection } from '../execution/messages.ts';
import type { Pool } from '../execution/pool.ts';
import type { Batch } from '../model/batch.ts';
import type { Declaration, Entry, NamedBot } from '../model/build.ts';
import type { MatchOptions } from '../model/options.ts';
import { faketimeLibrary } from '../players/program/faketime.ts';
import { UsageError } from '../system/errors.ts';
import { readMaps } from './maps.ts';

export interface Lineup extends Omit<Batch, 'pairings' | 'matchesEach'> {
  /** The index of the bot that --ally names, which comes after all the others. */
  readonly ally?: number;
}

/** Builds the named bots, proves that each starts, and settles the game, the seed and the maps. */
export async function prepareLineup(
  pool: Pool,
  names: readonly string[],
  options: MatchOptions,
  seats?: number,
): Promise<Lineup> {
  // Loaded only now, so that the workers start up meanwhile.
  const { enterBots } = await import('./enter-bots.ts');
  return lineupOf(pool, await enterBots(withAlly(names, options), options), options, seats);
}

export const withAlly = (names: readonly string[], { ally }: MatchOptions): readonly string[] =>
  ally === undefined ? names : [...names, ally];

export async function lineupOf(
  pool: Pool,
  entries: readonly Entry[],
  options: MatchOptions,
  seats?: number,
): Promise<Lineup> {
  const declared = await Promise.all(entries.map((bot) => declarationOf(pool, bot)));
  const game = gameFor(declared, options.game, seats);
  const bots = entries.map((bot, index) =>
    withParams(bot, game.id, declared[index].parameters, index === 0 ? options.param : {}),
  );
  for (const [index, bot] of entries.entries())
    for (const notice of tunedValueNotices(bot, game.id, declared[index].parameters)) options.onNotice?.(notice);
  checkOptions(game, options);
  for (const bot of bots) checkContest(bot, game, options.game !== undefined);
  const maps = readMaps(game, options.map);
  await compilePrograms(bots);
  for (const { name, build } of bots)
    if (build.kind === 'program') await (await import('../players/program/probe.ts')).probeProgram(name, build, game);
  const ally = options.ally === undefined ? undefined : bots.length - 1;
  return {
    game: game.id,
    seed: options.seed ?? randomInt(MAX_SEED + 1),
    bots,
    maps,
    clock: options.clock,
    timeLimitMs: options.timeLimit,
    ally,
  };
}

/** A bot that names no game plays any, so it follows an opponent that does. Four bots need an edition with teams. */
export function gameFor(declared: readonly Declaration[], asked: string | undefined, seats = 2): Game {
  const game = gameById(asked ?? declared.find(({ game }) => game !== undefined)?.game ?? DEFAULT_GAME.id) as Game;
  if (game.seats >= seats) return game;
  const withTeams = GAMES.find((other) => other.seats === seats);
  if (asked !== undefined || withTeams === undefined)
    throw new UsageError(`${game.id} has ${game.seats} seats, not ${seats}`);
  return withTeams;
}

export async function declarationOf(pool: Pool, { name, build }: NamedBot): Promise<Declaration> {
  const declared: Inspection = build.kind === 'sdk' ? await pool.inspect(build) : build;
  if (declared.fault) throw new UsageError(`${name} fails as it starts: ${declared.fault.message}`);
  if (declared.game !== undefined && !gameById(declared.game))
    throw new UsageError(`${name} declares the game "${declared.game}"; the games are ${GAME_IDS.join(', ')}`);
  return declared;
}

export function checkOptions({ id, pace, seats }: Game, { clock, timeLimit, ally }: MatchOptions): void {
  if (ally !== undefined && seats === 2) throw new UsageError(`--ally is for games with teams, and ${id} has none`);
  if (timeLimit !== undefined && pace.kind !== 'turns')
    throw new UsageError(`--time-limit is for games in turns, and ${id} runs in real time`);
  if (clock === undefined || clock === 'virtual') return;
  if (pace.kind !== 'clock') throw new UsageError(`--clock ${clock} is for real-time games, and ${id} goes in turns`);
  if (clock !== 'real') faketimeLibrary();
}

/** A program speaks one contest's protocol. A bare run.sh suggests which, but --game may know better. */
function checkContest({ name, build }: NamedBot, game: Game, wasAsked: boolean): void {
  const own = build.kind === 'program' ? gameById(build.game ?? game.id) : undefined;
  if (
    own === undefined ||
    own.contest.starters === game.contest.starters ||
    (wasAsked && own.contest.executable === RUN)
  )
    return;
  throw new UsageError(
    `${name} looks like a bot for ${own.id}, but the game is ${game.id}${wasAsked ? '' : '; --game names another'}`,
  );
}
