import { kitPath } from '../../harness/system/kit.ts';
import { GAME_IDS } from '../../sdk/games/index.ts';
import { type Benchmark, checksumOf, timeNode } from './measure.ts';

/** Per CPU second in Space War, on a machine whose speed limit is 5,000. */
const TARGETS: Readonly<Record<string, number>> = {
  clone: 500_000,
  'rollout, expand, coarse': 5600,
  'rollout, champion, coarse': 360,
};
const TARGETS_LIMIT = 5000;

/** `sw-bench/sim` in a user's script. Each game has its own process, as it would in a batch. */
export const library: Benchmark = async function* ({ limit }) {
  for (const game of GAME_IDS) {
    const { stdout } = await timeNode([kitPath('tools', 'bench', 'library-script.js'), game]);
    for (const line of stdout.split('\n')) {
      const { what, rate, work } = JSON.parse(line);
      const atLeast = game === GAME_IDS[0] && what in TARGETS ? (TARGETS[what] * limit()) / TARGETS_LIMIT : undefined;
      yield { what: `${game}: ${what}`, value: rate, unit: 'per CPU s', atLeast, checksum: checksumOf(work) };
    }
  }
};
