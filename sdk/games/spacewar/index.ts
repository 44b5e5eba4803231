import { Random, refereeStream } from '../../random.ts';
import type { Game } from '../game.ts';
import { SpaceWarClient } from './client.ts';
import { Engine } from './engine.ts';
import { formatMap, generateMap, mapLimits, parseMap } from './maps.ts';
import { SpaceWarReferee } from './referee.ts';
import { FRAME_MS, rules } from './rules.ts';

export const spacewar: Game = {
  id: 'spacewar',
  title: 'Space War',
  seats: 2,
  pace: { kind: 'clock', frameMs: FRAME_MS },
  timeUnit: 's',
  rules,
  contest: {
    executable: 'run.sh',
    endOfAnswer: 'STATUS',
    crEndsLine: false,
    stdinBlocksAtBytes: 2 ** 16,
    passRule: { opponents: ['sample', 'attack', 'expand'], rounds: 3, points: 800, standIns: ['attack', 'expand'] },
    submission: { kind: 'zip' },
    reminder: 'The course also asks for a brief written report on how your bot works.',
    starters: 'spacewar',
    replayFile: 'game.replay',
  },
  mapLimits,
  generateMap,
  parseMap,
  formatMap,
  referee: (board, seed) =>
    new SpaceWarReferee(new Engine(board, [new Random(seed, refereeStream(0)), new Random(seed, refereeStream(1))])),
  client: (...settings) => new SpaceWarClient(...settings),
};
