import { randomInt } from 'node:crypto';
import { DEFAULT_GAME, GAMES, gameById } from '../../sdk/games/index.ts';
import type { Entrant } from '../bots/build.ts';
import type { MatchOptions } from '../cli/options.ts';
import { UsageError } from '../errors.ts';
import { readMaps } from '../maps.ts';
import { type Batch, MOST_SEED } from './batch.ts';
import type { Pool } from './pool.ts';

export type Field = Omit<Batch, 'pairings' | 'matchesEach'>;

/** Builds the named bots, proves that each starts, and settles the game, the seed and the maps. */
export async function prepareField(pool: Pool, names: readonly string[], options: MatchOptions): Promise<Field> {
  // Loaded only now, so that the workers start up meanwhile.
  const { enterBots } = await import('../bots/enter.ts');
  const bots = await enterBots(names);
  const declaredGames = await Promise.all(bots.map((bot) => declaredGame(pool, bot)));
  const id = options.game ?? declaredGames[0] ?? DEFAULT_GAME.id;
  const game = gameById(id);
  if (game === undefined)
    throw new UsageError(
      `${bots[0].name} declares the game "${id}"; the games are ${GAMES.map((known) => known.id).join(', ')}`,
    );
  return { game: id, seed: options.seed ?? randomInt(MOST_SEED + 1), bots, maps: readMaps(game, options.map) };
}

async function declaredGame(pool: Pool, { name, build }: Entrant): Promise<string | undefined> {
  const inspection = await pool.inspect(build);
  if (inspection.fault) throw new UsageError(`${name} fails as it starts: ${inspection.fault.message}`);
  return inspection.game;
}
