import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bench, compare, tournament } from './index.ts';
import { kitPath } from './system/kit.ts';
import { botThat, workspace } from './testing/workspace.ts';

const TUNABLE = botThat('', { settings: 'parameters: { reserve: { value: 5, min: 0, max: 20 } },' });
const withoutPlace = (report) =>
  JSON.parse(JSON.stringify({ ...report, run: 0, folder: 0, seconds: 0 }).replaceAll(/--run \w+ | --results \w+/g, ''));

test.each([
  ["bench('sample', { vs: ['expand'], matches: 6, ...common })", 'sample --vs expand -n 6'],
  ["qualify('sample', { matches: 4, chance: 50, ...common })", 'qualify sample -n 4 --chance 50'],
  ["compare('sample', 'expand', { margin: 5, ...common })", 'compare sample expand --margin 5'],
  ["tournament(['sample', 'attack', 'expand'], { matches: 4, ...common })", 'tournament sample attack expand -n 4'],
  ["tune('bot.ts', { vs: ['sample'], matches: 40, ...common })", 'tune bot.ts --vs sample -n 40'],
])('%s returns what --json prints, and leaves the process alone', async (call, words) => {
  const { folder, json, read } = workspace({
    'bot.ts': TUNABLE,
    'bot.tuned.json': '{ "spacewar": { "reserve": 6 } }',
    'script.mjs': `import { writeFileSync } from 'node:fs';
      import { bench, compare, qualify, tournament, tune } from '${pathToFileURL(kitPath('dist', 'harness.js'))}';
      const seen = [];
      const onProgress = ({ played }) => seen.push([played, process.listenerCount('SIGINT')]);
      const common = { seed: 1, results: 'mine', onProgress };
      writeFileSync('out.json', JSON.stringify({ report: await ${call}, seen }));`,
  });
  const script = await execa(process.execPath, ['script.mjs'], { cwd: folder });
  expect(script).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  const { report, seen } = JSON.parse(read('out.json'));
  expect(withoutPlace(report)).toEqual(withoutPlace(await json(`${words} --seed 1 --results cli`)));
  expect([seen[0], seen.at(-1)]).toEqual([
    [0, 0],
    [report.played, 0],
  ]);
});

test('an aborted run returns its report so far, and can be resumed', async () => {
  const { path, json } = workspace();
  const stop = new AbortController();
  const onProgress = ({ played }) => played > 0 && stop.abort();
  const options = { vs: ['sample'], matches: 2000, results: path('results'), signal: stop.signal, onProgress };
  const report = await bench('sample', options);
  expect(report.interrupted).toBe(true);
  expect(report.played).toBeLessThan(2000);
  expect(await json('resume')).toMatchObject({ run: report.run, played: 2000 });
});

test('a run that is aborted before it begins rejects, and stores nothing', async () => {
  const results = workspace().path('results');
  const stop = new AbortController();
  const playing = bench('sample', { results, signal: stop.signal });
  stop.abort();
  await expect(playing).rejects.toMatchObject({ name: 'AbortError' });
  expect(existsSync(results)).toBe(false);
});

test('runs may be played at the same time', async () => {
  const options = { vs: ['expand'], matches: 6, seed: 3, jobs: 1, results: workspace().path('results') };
  const [first, second] = await Promise.all([bench('attack', options), bench('attack', options)]);
  expect(first.run).not.toBe(second.run);
  expect(first.opponents[0].scores).toEqual(second.opponents[0].scores);
});

test.each([
  [() => bench('sample', { matches: 0 }), /matches takes a whole number from 1/],
  [() => bench('sample', { n: 5 }), /no option "n"; the options are .*matches/],
  [() => bench('sample', { vs: 'expand' }), /vs takes a list/],
  [() => bench('sample', { game: 'chess' }), /game takes one of spacewar/],
  [() => compare({ think() {} }, 'sample'), /by its name or path/],
  [() => tournament('sample'), /a list of bots/],
  [() => bench('expnad'), /Did you mean "expand"/],
])('%s is refused', (call, message) => expect(call()).rejects.toThrow(message));
