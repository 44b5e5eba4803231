import { readFileSync } from 'node:fs';
import { kitPath } from '../../harness/system/kit.ts';
import { type Benchmark, checksumOf, timeKit, timeRun, write } from './measure.ts';
import { GOOD_VALUES } from './tunable-bot.ts';

export const tuning: Benchmark = async function* ({ scale }) {
  write('tunable.ts', readFileSync(kitPath('tools', 'bench', 'tunable-bot.ts'), 'utf8'));
  const meanWith = async (options = ''): Promise<number> => (await timeRun(`tunable.ts -n 1000${options}`)).mean;
  const good = await meanWith(
    Object.entries(GOOD_VALUES)
      .map(([name, value]) => ` --param ${name}=${value}`)
      .join(''),
  );
  const bad = await meanWith();
  const { wall, stdout } = await timeKit('tune tunable.ts -j 2 --seed 1 --json');
  yield {
    what: 'tune, five parameters',
    value: wall,
    unit: 's',
    atMost: 120 / scale(),
    checksum: checksumOf(JSON.parse(stdout).values),
  };
  yield {
    what: '  share of the lost score recovered',
    value: ((await meanWith()) - bad) / (good - bad),
    unit: '',
    atLeast: 0.9,
  };
};
