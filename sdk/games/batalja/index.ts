import type { GameMap } from '../../board.ts';
import { playerAt } from '../../rules.ts';
import type { Game } from '../game.ts';
import { BataljaClient } from './client.ts';
import { EDITIONS, type Edition } from './editions.ts';
import { Engine } from './engine.ts';
import { formatMap, generateMap, mapLimitsOf, parseMap } from './maps.ts';
import { BataljaReferee } from './referee.ts';
import { rulesOf } from './rules.ts';

const START_WITHIN_MS = 3000;

function gameOf(edition: Edition): Game {
  const { id, title, seats, replyWithinMs, program } = edition;
  const rules = rulesOf(edition);
  return {
    id,
    title,
    seats,
    pace: { kind: 'turns', replyWithinMs, startWithinMs: START_WITHIN_MS },
    timeUnit: 'turns',
    rules,
    contest: {
      executable: program,
      javaClass: program,
      endOfAnswer: 'E',
      crEndsLine: true,
      stdinBlocksAtBytes: 2 ** 16,
      // ASSUMED for the 2011 engine, where it has not been tried.
      stderrBlocksAtBytes: 2 ** 16,
      submission: { kind: 'java-folder', name: 'bataljaspaziale' },
      reminder: `A reply that takes over ${replyWithinMs} ms forfeits the game.`,
      starters: 'batalja',
      replayFile: 'game.log',
    },
    mapLimits: mapLimitsOf(edition),
    generateMap: (random) => generateMap(edition, random),
    parseMap: (text) => parseMap(edition, text),
    formatMap: (map) => formatMap(edition, map),
    referee: (board) => new BataljaReferee(edition, new Engine(edition, board)),
    client: (connection, takeSeat) => new BataljaClient(edition, connection, takeSeat, (map) => gameOn(edition, map)),
  };
}

/** The 2024 engine plays with two seats or four, and only the map tells a bot which. */
function gameOn(edition: Edition, map: GameMap): Game {
  const seats = map.some(({ owner }) => owner > playerAt(1)) ? 4 : 2;
  const sibling = EDITIONS.find((other) => other.program === edition.program && other.seats === seats);
  return gameOf(edition.seats === seats ? edition : (sibling ?? edition));
}

export const bataljaEditions: readonly Game[] = EDITIONS.map(gameOf);
