import { statSync } from 'node:fs';
import { join } from 'node:path';
import { kitPath } from '../../harness/system/kit.ts';
import { type Benchmark, FOLDER, timeKit, timeRun, write } from './measure.ts';

const MATCHES = 300;
/** `sample` sends a fleet from every planet to a random one at every look, which is the worst case. */
const PAIRS = [
  ['spacewar', 'champion', 'expand'],
  ['batalja', 'champion', 'expand'],
  ['batalja-2v2', 'champion', 'expand'],
  ['batalja-2v2', 'sample', 'sample'],
];

/** The cost of keeping a match: the same batch twice, once with a bot that mentions the clock. */
export const kept: Benchmark = async function* () {
  for (const [game, bot, opponent] of PAIRS) {
    const source = JSON.stringify(kitPath('bots', bot, 'bot.ts'));
    write('plain.ts', `export { default } from ${source};`);
    write('kept.ts', `export { default } from ${source};\nif (Date.now() < 0) throw new Error();`);
    const words = `--vs ${opponent} --game ${game} -n ${MATCHES} -j 1`;
    const plain = await timeRun(`plain.ts ${words}`);
    const { cpu, stdout, checksum } = await timeRun(`kept.ts ${words}`);
    const { folder, run } = JSON.parse(stdout);
    const what = `${game}, ${bot} against ${opponent}`;
    const kilobytes = statSync(join(FOLDER, folder, 'kept.bin')).size / MATCHES / 1000;
    yield { what: `${what}: size`, value: kilobytes, unit: 'KB a match', atMost: 10, checksum };
    yield { what: `${what}: keeping`, value: (1000 * (cpu - plain.cpu)) / MATCHES, unit: 'CPU ms a match' };
    yield { what: `${what}: play --run`, value: (await timeKit(`play --run ${run} --match 1`)).cpu, unit: 'CPU s' };
  }
};
