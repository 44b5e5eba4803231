import { kitPath } from '../../harness/system/kit.ts';
import { writeLargeMaps } from './batches.ts';
import { type Benchmark, checksumOf, timeRun } from './measure.ts';
import { QUERIES } from './query-bot.ts';

const SETTINGS = {
  spacewar: '-n 400',
  'batalja-2024': '--game batalja-2024 -n 60',
  '130 planets': '--map 130-planets -n 30',
};
/** So few that no thought is long enough to be charged, which would change the match. */
const CALLS: Readonly<Record<string, number>> = { fullAttack: 20, plan: 20, 'rollout to the next landing': 4 };
const USUAL_CALLS = 400;

export const queries: Benchmark = async function* ({ scale }) {
  writeLargeMaps();
  for (const [setting, options] of Object.entries(SETTINGS))
    for (const [index, query] of Object.keys(QUERIES).entries()) {
      const params = `--param query=${index} --param calls=${CALLS[query] ?? USUAL_CALLS}`;
      const { records } = await timeRun(
        `${kitPath('tools', 'bench', 'query-bot.ts')} --vs sample -j 1 ${options} ${params}`,
      );
      // The first matches run before the code is compiled.
      const total = (name: string): number =>
        records.slice(records.length / 4).reduce((sum, { figures }) => sum + (figures?.[name] ?? 0), 0);
      const atLeast = query === 'gain' && setting === 'spacewar' ? 1e6 * scale() : undefined;
      yield {
        what: `${setting}: ${query}`,
        value: (1e6 * total('calls')) / total('microseconds'),
        unit: 'per CPU s',
        atLeast,
        checksum: checksumOf(total('work')),
      };
    }
};
