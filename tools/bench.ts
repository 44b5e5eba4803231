// Times every feature through the command line. Usage: npm run bench -- [--limit SCRIPT] [--baseline KIT] [GROUP...]

import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execaSync } from 'execa';
import { kitPath } from '../harness/system/kit.ts';
import { useBaseline } from './bench/baseline.ts';
import { batches, commands, cores, games, large, memory } from './bench/batches.ts';
import { champion } from './bench/champion.ts';
import { headline } from './bench/headline.ts';
import { java, javaMemory } from './bench/java.ts';
import { kept } from './bench/kept.ts';
import { library } from './bench/library.ts';
import { type Benchmark, type Figure, FOLDER, type Yardstick } from './bench/measure.ts';
import { clocks, programs, seats, wire } from './bench/programs.ts';
import { queries } from './bench/queries.ts';
import { queue } from './bench/queue.ts';
import { tuning } from './bench/tuning.ts';

const GROUPS: Record<string, Benchmark> = {
  headline,
  batches,
  cores,
  games,
  large,
  queries,
  library,
  kept,
  programs,
  java,
  'java-memory': javaMemory,
  commands,
  tuning,
  queue,
  wire,
  memory,
  clocks,
  seats,
  champion,
};
/** What the speed limit's script prints on the machine for which rates were set. */
const REFERENCE_LIMIT = 7900;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: 'string', default: kitPath('..', 'shared', 'spacewar', 'speed-limit.mjs') },
    baseline: { type: 'string' },
  },
});
const unknown = positionals.find((group) => !Object.hasOwn(GROUPS, group));
if (unknown) {
  console.error(`there is no group "${unknown}"; the groups are ${Object.keys(GROUPS).join(', ')}`);
  process.exit(2);
}

if (values.baseline !== undefined) {
  if (!existsSync(join(values.baseline, 'dist', 'cli.js'))) {
    console.error(`--baseline needs a built checkout of 0.1.0, and ${values.baseline} has no dist/cli.js`);
    process.exit(2);
  }
  useBaseline(values.baseline);
}

const hasLimit = existsSync(values.limit);
if (!hasLimit) console.log(`With no --limit script, targets assume a machine on which it prints ${REFERENCE_LIMIT}.`);

/** Measured anew for each group, since a machine's speed drifts. */
function yardstick(): Yardstick {
  let measured: number | undefined;
  const limit = (): number => {
    if (measured === undefined && hasLimit) {
      measured = Number(execaSync(process.execPath, [values.limit]).stdout);
      print({ what: 'the speed limit', value: measured, unit: 'matches per CPU s' });
    }
    return measured ?? REFERENCE_LIMIT;
  };
  return { limit, scale: () => limit() / REFERENCE_LIMIT };
}

function print({ what, value, unit, atLeast, atMost, checksum = '' }: Figure): void {
  const shown = (number: number): string => number.toLocaleString('en', { maximumSignificantDigits: 3 });
  const isMet = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const target =
    atLeast === undefined ? atMost !== undefined && `at most ${shown(atMost)}` : `at least ${shown(atLeast)}`;
  const verdict = target ? `${target}${isMet ? '' : ': MISSED'}` : '';
  console.log(
    `  ${what.padEnd(62)} ${shown(value).padStart(11)} ${unit.padEnd(18)} ${checksum.padEnd(6)}  ${verdict}`.trimEnd(),
  );
  if (!isMet) process.exitCode = 1;
}

cpSync(kitPath('bots', 'mybot'), join(FOLDER, 'mybot'), { recursive: true });
for (const group of positionals.length > 0 ? positionals : Object.keys(GROUPS)) {
  console.log(group);
  for await (const figure of GROUPS[group](yardstick())) print(figure);
}
