import { randomInt } from 'node:crypto';
import { printable } from '../../analysis/terminal/style.ts';
import type { Game } from '../../sdk/games/game.ts';
import { DEFAULT_GAME, GAMES, gameById } from '../../sdk/games/index.ts';
import { allows, type Values } from '../../sdk/parameters.ts';
import type { Entrant } from '../bots/build.ts';
import { formatTrialName, parseTrialName } from '../bots/trial-name.ts';
import type { MatchOptions } from '../cli/options.ts';
import { UsageError } from '../errors.ts';
import { readMaps } from '../maps.ts';
import { faketimeLibrary } from '../programs/faketime.ts';
import { RUN } from '../programs/launchers.ts';
import { type Batch, MOST_SEED } from './batch.ts';
import type { Declaration, Inspection } from './messages.ts';
import { compilePrograms, type Pool } from './pool.ts';

export interface Field extends Omit<Batch, 'pairings' | 'matchesEach'> {
  /** The index of the bot that --ally names, which comes after all the others. */
  readonly ally?: number;
}

/** Builds the named bots, proves that each starts, and settles the game, the seed and the maps. */
export async function prepareField(
  pool: Pool,
  names: readonly string[],
  options: MatchOptions,
  seats?: number,
): Promise<Field> {
  // Loaded only now, so that the workers start up meanwhile.
  const { enterBots } = await import('../bots/enter.ts');
  const trials = (options.ally === undefined ? names : [...names, options.ally]).map(parseTrialName);
  const bots = await enterBots(
    trials.map(({ name }) => name),
    options.results,
  );
  return fieldOf(
    pool,
    bots,
    options,
    seats,
    trials.map(({ params }) => params),
  );
}

export async function fieldOf(
  pool: Pool,
  entrants: readonly Entrant[],
  options: MatchOptions,
  seats?: number,
  paramsByBot: readonly (Values | undefined)[] = [],
): Promise<Field> {
  const game = await gameFor(pool, entrants, options.game, seats);
  const bots = await Promise.all(
    entrants.map((bot, index) =>
      withParams(pool, bot, game, { ...paramsByBot[index], ...(index === 0 && options.param) }),
    ),
  );
  checkOptions(game, options);
  for (const bot of bots) checkContest(bot, game, options.game !== undefined);
  const maps = readMaps(game, options.map);
  await compilePrograms(bots);
  for (const { name, build } of bots)
    if (build.kind === 'program') await (await import('../programs/probe.ts')).probeProgram(name, build, game);
  const ally = options.ally === undefined ? undefined : bots.length - 1;
  return {
    game: game.id,
    seed: options.seed ?? randomInt(MOST_SEED + 1),
    bots,
    maps,
    clock: options.clock,
    timeLimitMs: options.timeLimit,
    ally,
  };
}

/** A bot that names no game plays any, so it follows an opponent that does. Four bots need an edition with teams. */
export async function gameFor(
  pool: Pool,
  bots: readonly Entrant[],
  asked: string | undefined,
  seats = 2,
): Promise<Game> {
  const declared = await Promise.all(bots.map((bot) => declarationOf(pool, bot)));
  const game = gameById(asked ?? declared.find(({ game }) => game !== undefined)?.game ?? DEFAULT_GAME.id) as Game;
  if (game.seats >= seats) return game;
  const withTeams = GAMES.find((other) => other.seats === seats);
  if (asked !== undefined || withTeams === undefined)
    throw new UsageError(`${game.id} has ${game.seats} seats, not ${seats}`);
  return withTeams;
}

export async function declarationOf(pool: Pool, { name, build }: Entrant): Promise<Declaration> {
  const declared: Inspection = build.kind === 'sdk' ? await pool.inspect(build) : build;
  if (declared.fault) throw new UsageError(`${name} fails as it starts: ${declared.fault.message}`);
  if (declared.game !== undefined && !gameById(declared.game))
    throw new UsageError(
      `${name} declares the game "${declared.game}"; the games are ${GAMES.map(({ id }) => id).join(', ')}`,
    );
  return declared;
}

async function withParams(pool: Pool, bot: Entrant, { id }: Game, params: Values): Promise<Entrant> {
  if (bot.build.values?.[id] === undefined && Object.keys(params).length === 0) return bot;
  const { parameters = {} } = await declarationOf(pool, bot);
  for (const [name, value] of Object.entries(bot.build.values?.[id] ?? {}))
    if (!Object.hasOwn(parameters, name) || !allows(parameters[name], value))
      console.error(
        printable(`${bot.name}: the tuned ${name} = ${value} does not fit its parameters, and is passed over`),
      );
  if (Object.keys(params).length === 0) return bot;
  for (const [name, value] of Object.entries(params)) {
    if (!Object.hasOwn(parameters, name))
      throw new UsageError(
        `--param: ${bot.name} has no parameter "${name}"; it has ${Object.keys(parameters).join(', ') || 'none'}`,
      );
    const { min, max, whole } = parameters[name];
    if (!allows(parameters[name], value))
      throw new UsageError(`--param: ${name} takes a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
  }
  const { withValues } = await import('../bots/values.ts');
  const name = formatTrialName(bot.name, params);
  return { name, build: withValues(bot.build, { [id]: { ...bot.build.values?.[id], ...params } }) };
}

function checkOptions({ id, pace, seats }: Game, { clock, timeLimit, ally }: MatchOptions): void {
  if (ally !== undefined && seats === 2) throw new UsageError(`--ally is for games with teams, and ${id} has none`);
  if (timeLimit !== undefined && pace.kind !== 'turns')
    throw new UsageError(`--time-limit is for games in turns, and ${id} runs in real time`);
  if (clock === undefined || clock === 'virtual') return;
  if (pace.kind !== 'clock') throw new UsageError(`--clock ${clock} is for real-time games, and ${id} goes in turns`);
  if (clock !== 'real') faketimeLibrary();
}

/** A program speaks one contest's protocol. A bare run.sh suggests which, but --game may know better. */
function checkContest({ name, build }: Entrant, game: Game, wasAsked: boolean): void {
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
