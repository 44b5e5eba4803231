import { Board, type GameMap } from '../board.ts';
import type { Game } from '../games/game.ts';
import { DEFAULT_GAME, GAME_IDS, gameById } from '../games/index.ts';
import { MAP_STREAM, Random } from '../random.ts';
import { FormatError } from '../text.ts';
import type { Match, MatchOptions } from './api.ts';
import { checkFields, checkSeed, refuse } from './checks.ts';
import { boardOf } from './position.ts';
import { Simulation } from './simulation.ts';
import { startAt } from './state.ts';

/** Starts a match on the referee that batches use: on the seed's map, on a map of yours, or from a position. */
export function createMatch(options: MatchOptions = {}): Match {
  checkFields("createMatch's argument", options, ['game', 'seed', 'map', 'position']);
  const { game: id = DEFAULT_GAME.id, seed = 1, map, position } = options;
  const game = gameById(id) ?? refuse('game', `one of ${GAME_IDS.join(', ')}`, id);
  checkSeed(seed);
  if (map !== undefined && position !== undefined) throw new TypeError('give either map or position, not both');
  const board =
    position === undefined
      ? new Board(game.rules, map === undefined ? game.generateMap(new Random(seed, MAP_STREAM)) : readMap(game, map))
      : boardOf(game, position);
  return new Simulation(startAt(game, board, seed));
}

function readMap(game: Game, text: string): GameMap {
  if (typeof text !== 'string' || !/[\r\n]/.test(text))
    refuse('map', "the text of a map file, such as readFileSync('my.map', 'utf8')", text);
  try {
    return game.parseMap(text);
  } catch (error) {
    throw error instanceof FormatError ? new TypeError(`map, line ${error.line}: ${error.message}`) : error;
  }
}
