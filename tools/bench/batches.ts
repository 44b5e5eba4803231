import { kitPath } from '../../harness/system/kit.ts';
import { GAMES } from '../../sdk/games/index.ts';
import { spacewar } from '../../sdk/games/spacewar/index.ts';
import { Random } from '../../sdk/random.ts';
import { type Benchmark, quickest, ticksIn, timeKit, timeNode, timeRun, write } from './measure.ts';

/** What a batch costs apart from thinking. The speed limit has no `wakeAtShips`, so the figure without it comes first. */
export const batches: Benchmark = async function* ({ limit }) {
  const sample = JSON.stringify(kitPath('bots', 'sample', 'bot.ts'));
  write('awake.ts', `import sample from ${sample}; export default { ...sample, wakeAtShips: 0 };`);
  for (const [name, bot, share] of [
    ['sample without wakeAtShips', 'awake.ts', 0.6],
    ['sample', 'sample', 1.04],
  ] as const) {
    const { cpu, checksum } = await timeRun(`${bot} --vs ${bot} -n 40000 -j 2`);
    const rate = 40_000 / cpu;
    yield { what: `${name} against itself, 40,000 matches`, value: rate, unit: 'matches per CPU s', checksum };
    yield { what: '  as a share of the speed limit', value: rate / limit(), unit: '', atLeast: share };
  }
};

const LONG_BATCH_SECONDS = 20;

/** The batch is sized by a short one, so that it is long enough on any machine even with two workers. */
export const cores: Benchmark = async function* () {
  const timeBatch = (matches: number, workers: number) => timeRun(`mybot --vs expand -n ${matches} -j ${workers}`);
  let matches = 10_000;
  let two = await timeBatch(matches, 2);
  while (two.wall < LONG_BATCH_SECONDS) {
    matches = 1000 * Math.ceil((1.25 * matches * LONG_BATCH_SECONDS) / two.wall / 1000);
    two = await timeBatch(matches, 2);
  }
  const one = await timeBatch(matches, 1);
  yield { what: `mybot --vs expand -n ${matches} -j 2`, value: two.wall, unit: 's', checksum: two.checksum };
  yield { what: '  -j 2 over -j 1', value: one.wall / two.wall, unit: 'times', atLeast: 1.85, checksum: one.checksum };
};

export const games: Benchmark = async function* () {
  const turns = await timeRun('sample --vs sample --game batalja -n 100000');
  yield {
    what: 'batalja: sample against itself',
    value: ticksIn(turns) / turns.cpu,
    unit: 'turns per CPU s',
    checksum: turns.checksum,
  };
  for (const { id } of GAMES) {
    const { wall, checksum } = await timeRun(`mybot --vs expand --game ${id} -n 200`);
    yield { what: `${id}: mybot against expand, 200 matches`, value: wall, unit: 's', checksum };
  }
};

/** Ten usual maps laid side by side, each with its two homes. */
export function writeLargeMaps(): void {
  const tiles = Array.from({ length: 10 }, (_, tile) =>
    spacewar
      .generateMap(new Random(tile))
      .map((planet) => ({ ...planet, z: planet.z + 70 * (tile % 3), y: planet.y + 70 * (tile >> 2) })),
  );
  write('130-planets', spacewar.formatMap(tiles.flat()));
  write(
    'huge-garrisons',
    spacewar.formatMap(
      spacewar.generateMap(new Random(1)).map((planet) => (planet.owner ? { ...planet, ships: 100_000 } : planet)),
    ),
  );
}

export const large: Benchmark = async function* () {
  writeLargeMaps();
  for (const [bots, map, matches] of [
    ['sample --vs sample', '130-planets', 1000],
    ['sample --vs sample', 'huge-garrisons', 10],
    ['mybot --vs attack', 'huge-garrisons', 10],
  ] as const) {
    const { cpu, checksum } = await timeRun(`${bots} --map ${map} -n ${matches}`);
    yield { what: `${bots} on ${map}`, value: (1000 * cpu) / matches, unit: 'CPU ms per match', checksum };
  }
};

export const memory: Benchmark = async function* () {
  for (const matches of [10_000, 1_000_000]) {
    const { peakMb, checksum } = await timeRun(`sample --vs sample -n ${matches} -j 2`, { watchMemory: true });
    yield {
      what: `peak memory of all processes, ${matches.toLocaleString('en')} matches`,
      value: peakMb,
      unit: 'MB',
      atMost: 400,
      checksum,
    };
  }
  const { wall, peakMb } = await timeKit('report', { watchMemory: true });
  yield { what: 'report on that million', value: wall, unit: 's', atMost: 5 };
  yield { what: '  its peak memory', value: peakMb, unit: 'MB', atMost: 500 };
};

export const commands: Benchmark = async function* () {
  const empty = await quickest(10, () => timeNode(['-e', '']));
  yield {
    what: '--help over an empty Node script',
    value: (await quickest(10, () => timeKit('--help'))) / empty,
    unit: 'times',
    atMost: 2,
  };
  for (let bot = 0; bot < 20; bot++)
    write(
      `bot${bot}.ts`,
      `export default { think(world) { for (const p of world.mine) if (p.ships > ${5 + bot}) world.send(p, world.planets[(p.id + 1 + Math.floor(Math.random() * 12)) % 13], p.ships); } };`,
    );
  const twenty = Array.from({ length: 20 }, (_, bot) => `bot${bot}.ts`).join(' ');
  for (const [what, words] of [
    ['qualify mybot', 'qualify mybot'],
    ['compare expand mybot', 'compare expand mybot'],
    ['tournament of 20 bots, 19,000 matches', `tournament ${twenty} -n 100`],
  ]) {
    const { wall, checksum } = await timeRun(words);
    yield { what, value: wall, unit: 's', checksum };
  }
  for (const words of [
    'runs',
    'report',
    'report -o run.csv',
    'new fresh',
    'play mybot expand --seed 1',
    'check mybot',
    'pack mybot',
  ])
    yield { what: words, value: (await timeKit(words)).wall, unit: 's' };
};
