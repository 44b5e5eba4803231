import { randomInt } from 'node:crypto';
import type { Game } from '../../sdk/games/game.ts';
import { DEFAULT_GAME, GAME_IDS, GAMES, gameById } from '../../sdk/games/index.ts';
import { MAX_SEED } from '../../sdk/random.ts';
import { compilePrograms } from '../bots/compile-programs.ts';
import { tunedValueNotices, withParams } from '../bots/params.ts';
import { RUN } from '../bots/programs/launchers.ts';
import type { Inspection } from '../execution/messages.ts';
import type { Pool } from '../execution/pool.ts';
import type { Batch, Team } from '../model/batch.ts';
import type { Declaration, Entry, NamedBot } from '../model/build.ts';
import type { BatchOptions, MatchOptions } from '../model/options.ts';
import { faketimeLibrary } from '../players/program/faketime.ts';
import { UsageError } from '../system/errors.ts';
import { readMaps } from './maps.ts';

export const TEAM_SEATS = 4;

export interface Lineup extends Omit<Batch, 'pairings' | 'matchesEach'> {
  /** The index of the bot that --ally names, which comes after the other named ones. */
  readonly ally?: number;
}

/** What a lineup holds besides its bots. */
export type Settings = Omit<Lineup, 'bots' | 'teams' | 'ally'>;

/** The one or two bots that a name stands for. */
export interface Side {
  readonly name: string;
  readonly bots: readonly Entry[];
}

export interface Declared extends Side {
  /** By bot. */
  readonly declarations: readonly Declaration[];
}

/** Builds the named bots and teams, proves that each starts, and settles the game, the seed and the maps. */
export async function prepareLineup(
  pool: Pool,
  names: readonly string[],
  options: BatchOptions,
  seats?: number,
): Promise<Lineup> {
  // Loaded only now, so that the workers start up meanwhile.
  const { enterTeams } = await import('./enter-bots.ts');
  return lineupOf(pool, await enterTeams(withAlly(names, options), options), options, seats);
}

export const withAlly = (names: readonly string[], { ally }: MatchOptions): readonly string[] =>
  ally === undefined ? names : [...names, ally];

export async function lineupOf(
  pool: Pool,
  entries: readonly Entry[],
  options: BatchOptions,
  seats?: number,
): Promise<Lineup> {
  const declared = await Promise.all(entries.map((entry) => declare(pool, entry)));
  const needsTeams = options.game === undefined && declared.some(isPair);
  const declarations = declared.flatMap((side) => side.declarations);
  const game = gameFor(declarations, options.game, needsTeams ? TEAM_SEATS : seats);
  const sides = declared.map((side, index) => withChosenValues(side, game, index === 0, options));
  const settings = settingsOf(game, options);
  const ally = options.ally === undefined ? undefined : sides.length - 1;
  const team = ally === undefined ? undefined : [sides[0], sides[ally]].find(isPair);
  if (team) throw new UsageError(`--ally makes a team of two single bots, and ${team.name} is a team already`);
  for (const side of sides) await proveReady(side, game, options);
  return { ...seated(settings, sides), ally };
}

export const isPair = ({ bots }: Side): boolean => bots.length > 1;

export async function declare(pool: Pool, entry: Entry): Promise<Declared> {
  const { name = entry.name, partner } = entry.team ?? {};
  const bots = partner ? [entry, partner] : [entry];
  return { name, bots, declarations: await Promise.all(bots.map((bot) => declarationOf(pool, bot))) };
}

/** `--param` is for the first bot of the first side. */
export function withChosenValues(side: Declared, { id }: Game, isFirst: boolean, options: MatchOptions): Side {
  const bots = side.bots.map((bot, index) => {
    const { parameters } = side.declarations[index];
    const chosen = withParams(bot, id, parameters, isFirst && index === 0 ? options.param : {});
    for (const notice of tunedValueNotices(bot, id, parameters)) options.onNotice?.(notice);
    return chosen;
  });
  const names = bots.map(({ name }) => name);
  return { name: names.every((name, index) => name === side.bots[index].name) ? side.name : names.join('+'), bots };
}

export function settingsOf(game: Game, options: MatchOptions): Settings {
  checkOptions(game, options);
  return {
    game: game.id,
    seed: options.seed ?? randomInt(MAX_SEED + 1),
    maps: readMaps(game, options.map),
    clock: options.clock,
    timeLimitMs: options.timeLimit,
  };
}

/** Compiles and starts its programs. Throws if it cannot play this game. */
export async function proveReady(side: Side, game: Game, options: BatchOptions): Promise<void> {
  if (isPair(side) && game.seats < TEAM_SEATS)
    throw new UsageError(`${side.name} is a team of two bots, and ${game.id} has no teams; --game names another`);
  for (const bot of side.bots) checkContest(bot, game, options.game !== undefined);
  await compilePrograms(side.bots);
  for (const { name, build } of side.bots)
    if (build.kind === 'program')
      await (await import('../players/program/probe.ts')).probeProgram(name, build, game, options);
}

/** Each side's first bot has that side's index, and the second bots follow. */
export function seated(settings: Settings, sides: readonly Side[]): Lineup {
  const bots = sides.map((side) => side.bots[0]);
  const teams = sides.flatMap(({ name, bots: [first, second] }, index): Team[] => {
    if (second) return [{ name, bots: [index, bots.push(second) - 1] }];
    return name === first.name ? [] : [{ name, bots: [index] }];
  });
  return { ...settings, bots, teams: teams.length > 0 ? teams : undefined };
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
