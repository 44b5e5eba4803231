import { expect, test } from 'vitest';
import { studyBench } from '../reports/bench.ts';
import { studyCompare } from '../reports/compare.ts';
import { planOf, simulate } from '../testing/simulate.ts';
import { formatWithAliases } from './aliases.ts';
import { formatBench } from './bench.ts';
import { formatCompare, size } from './compare.ts';
import { formatRuns } from './runs.ts';
import { widthOf } from './table.ts';

const FACTS = {
  game: 'spacewar',
  seed: 1,
  suppliedMaps: 0,
  clocks: ['virtual'],
  played: 4,
  seconds: 1,
  folder: 'results/x',
  resume: null,
};
const VARIANTS = [1, 2, 3].map((cover) => `tempo[close=20,deposit=0.25,cover=${cover},hold=1.25,panic=0.75]`);
const COMMAND = 'npx sw-bench play --run 328a0d --match 12345';

function named(pairings, names) {
  const plan = planOf(pairings);
  return { ...plan, bots: plan.bots.map((bot, at) => ({ ...bot, name: names[at] })), commandFor: () => COMMAND };
}

function benchOf(names) {
  const plan = named(
    names.slice(1).map((_, at) => [0, at + 1]),
    names,
  );
  return { ...FACTS, ...simulate(studyBench(plan), plan, 4, ({ match }) => 30 * match, 4e9) };
}

function compareOf(names, play) {
  const plan = named([[0, 1]], names);
  return { ...FACTS, ...simulate(studyCompare(plan, { margin: 1, identical: false }), plan, 30, play) };
}

test.each([
  [['mybot', ...VARIANTS]],
  [['mybot', 'eighteen-letters-a', 'eighteen-letters-b', 'a/long/path/to/some/bot.zip']],
])('a report on %j fits 80 columns, and keeps its names and commands whole', (names) => {
  const text = formatWithAliases(benchOf(names), names, formatBench);
  expect(widthOf(text)).toBeLessThanOrEqual(80);
  for (const name of names) expect(text).toContain(name);
  expect(text.split(COMMAND)).toHaveLength(10);
});

test('names that differ only in a value get aliases that differ', () => {
  const text = formatWithAliases(
    compareOf(VARIANTS, () => 50),
    VARIANTS.slice(0, 2),
    formatCompare,
  );
  expect(text).toContain(`tempo[cover=1] is ${VARIANTS[0]}\ntempo[cover=2] is ${VARIANTS[1]}\n`);
  expect(text).toMatch(/^tempo\[cover=1\] vs tempo\[cover=2\] +50\.0/m);
});

test.each([
  [['virtual'], 'seed 1\n'],
  [['real'], 'seed 1, on the real clock\n'],
  [['virtual', '10x'], 'seed 1, partly on the 10x clock\n'],
])('a run on the clocks %j is headed %j', (clocks, heading) => {
  expect(formatBench({ ...benchOf(['a', 'b']), clocks })).toContain(heading);
});

test('points and Elo with opposite signs are explained', () => {
  const sizeWith = (often, seldom) => size(compareOf(['new', 'old'], ({ match }) => (match % 3 ? often : seldom)));
  expect(sizeWith(55, 0)).toContain('new wins more often, and old by more');
  expect(sizeWith(45, 100)).toContain('old wins more often, and new by more');
  expect(sizeWith(100, 0)).not.toContain('signs');
});

test('the list of runs fits 80 columns, under a heading for each day and game', () => {
  const listed = (game, names, rest = {}) => ({
    run: '20270102-145843-328a0d',
    command: 'tournament',
    startedAt: '2027-01-02T14:58:43.328Z',
    game,
    bots: names.map((name) => ({ name, hash: 'e52291abcdef' })),
    played: 600,
    state: 'finished',
    headline: '100.0, 23.3, 30.0',
    ...rest,
  });
  const runs = [
    listed('spacewar', ['mybot', 'sample', 'attack', 'expand']),
    listed('spacewar', VARIANTS, { state: 'interrupted', plannedInAll: 900 }),
    listed('batalja', ['two\nlines', 'sample']),
  ];
  expect(formatRuns(runs, 'results').split('\n')).toEqual([
    'run     command     bot               with          matches  result',
    '2027-01-02, Space War',
    '328a0d  tournament  mybot@e52291      sample,atta…      600  100.0, 23.3, 30.0',
    '328a0d  tournament  tempo@e52291      tempo[close…      600  interrupted, of 900',
    '2027-01-02, Batalja spaziale',
    '328a0d  tournament  two lines@e52291  sample            600  100.0, 23.3, 30.0',
  ]);
});
