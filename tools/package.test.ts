// The kit as users get it: packed, and installed in an empty folder. The manual's examples run there.

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUILT_IN } from '../harness/bots/locate.ts';
import { kitPath } from '../harness/system/kit.ts';
import { botThat, workspace } from '../harness/testing/workspace.ts';
import { MANIFEST, packKit } from './testing/tarball.ts';

const EXAMPLES = kitPath('docs', 'examples');
const read = (...path) => readFileSync(join(...path), 'utf8');

const root = mkdtempSync(join(tmpdir(), 'sw-bench-package-'));
const folder = join(root, 'user');
const inFolder = (command, ...words) => execa(command, words, { cwd: folder, all: true, reject: false });
const tool = (name, ...words) => inFolder(kitPath('node_modules', '.bin', name), ...words);
const kit = (...words) => inFolder(process.execPath, 'node_modules/sw-bench/dist/cli.js', ...words);

beforeAll(async () => {
  const tarball = await packKit(root);

  // What `npm install` would do, without the network.
  const installed = join(folder, 'node_modules', 'sw-bench');
  mkdirSync(installed, { recursive: true });
  await execa('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: installed });
  for (const name of [...Object.keys(MANIFEST.dependencies), 'vitest', '@types/node']) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(kitPath('node_modules', name), link, 'junction');
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  cpSync(EXAMPLES, folder, { recursive: true });
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

test('each example is listed in the manual, as it is', () => {
  const pages = readdirSync(kitPath('docs')).filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => read(kitPath('docs', name))).join('');
  for (const name of readdirSync(EXAMPLES)) expect(manual).toContain(`// ${name}\n${read(EXAMPLES, name)}\`\`\``);
});

test('the examples have types, and a mistake shows', async () => {
  writeFileSync(join(folder, 'mistake.ts'), "import { createMatch } from 'sw-bench/sim';\ncreateMatch().advance('1');");
  const options = '--strict --noEmit --module preserve --target es2022 --allowImportingTsExtensions --types node';
  const { all } = await tool('tsc', ...options.split(' '), 'mistake.ts', ...readdirSync(EXAMPLES));
  const errors = all.split('\n').filter((line) => /^(\w|node_modules\/sw-bench)/.test(line));
  expect(errors).toEqual([expect.stringMatching(/^mistake\.ts\(2,/)]);
});

test("the kit's types need no others", async () => {
  const options = '--strict --noEmit --module nodenext --target es2022 --allowImportingTsExtensions';
  expect((await tool('tsc', ...options.split(' '), 'sweep.mts', 'tester.ts')).all).toBe('');
});

test("the example's tests pass in vitest", async () => {
  const { all, exitCode } = await tool('vitest', 'run', '--no-color');
  expect(all).toContain('3 passed');
  expect(exitCode).toBe(0);
});

test('the example script writes a replay that the viewer opens', async () => {
  expect((await tool('tsx', 'what-if.ts')).all).toBe('expand scores 0, and champion 100');
  const { all, exitCode } = await kit('view', 'what-if.replay', '--output', 'what-if.html');
  expect(exitCode, all).toBe(0);
});

test('the sweep prints the means that the command gives', async () => {
  const lines = (await tool('tsx', 'sweep.mts')).all.split('\n');
  const { stdout } = await kit(...'tempo --vs expand -n 40 --seed 1 --param cover=2 --json'.split(' '));
  expect(lines).toHaveLength(4);
  expect(lines[2]).toContain(`cover 2: ${JSON.parse(stdout).opponents[0].mean.toFixed(0)} (`);
});

test('every built-in can be imported, with its tuned values', async () => {
  for (const name of BUILT_IN) {
    const script = `import bot from 'sw-bench/bots/${name}'; console.log(JSON.stringify(bot.tuned ?? null));`;
    const { all } = await inFolder(process.execPath, '--input-type=module', '-e', script);
    const isTuned = readdirSync(kitPath('bots', name)).includes('bot.tuned.json');
    expect(JSON.parse(all), name).toEqual(isTuned ? JSON.parse(read(kitPath('bots', name, 'bot.tuned.json'))) : null);
  }
});

test.each([
  ['spacewar', 'sample', 'expand'],
  ['spacewar', 'champion', 'lookahead'],
  ['batalja', 'sample', 'sample'],
  ['batalja-2v2', 'tempo', 'sample'],
])('in %s, the library plays %s against %s as the command does', async (game, first, second) => {
  const script = `import a from 'sw-bench/bots/${first}'; import b from 'sw-bench/bots/${second}';
    import { createMatch } from 'sw-bench/sim';
    console.log(createMatch({ game: '${game}', seed: 7 }).play([a, b]).replay());`;
  const { stdout } = await inFolder(process.execPath, '--input-type=module', '-e', script);
  await kit('play', first, second, '--game', game, '--seed', '7');
  // The fleets and the planets decide the score. The lines that name the players differ.
  const states = (record) => record.split('\n').filter((line) => /^[\dPFR]/.test(line));
  expect(states(stdout)).toEqual(states(read(folder, game === 'spacewar' ? 'game.replay' : 'game.log')));
});

test('with no kit in node_modules, a bot imports built-ins and the library, in process and packed', async () => {
  const { run, json } = workspace({
    'tester.ts': read(EXAMPLES, 'tester.ts'),
    'same.ts': "export { default } from 'sw-bench/bots/tempo';",
    'own.ts': botThat('if (world.time < createMatch().ships[0]) tester.think(world);', {
      before: "import { createMatch } from 'sw-bench/sim'; import tester from './tester.ts';",
    }),
    'typo.ts': "export { default } from 'sw-bench/bots/champ';",
  });
  const against = async (bot, options) => (await json(`${bot} --vs expand --seed 1 -j 1 ${options}`)).opponents[0];
  expect((await against('same.ts', '-n 6')).scores).toEqual((await against('tempo', '-n 6')).scores);
  expect((await run('typo.ts')).stderr).toContain('there is no built-in bot "champ"');
  const options = '--game batalja -n 2 --time-limit 20000';
  const { scores } = await against('own.ts', options);
  expect((await run('pack own.ts --game batalja')).exitCode).toBe(0);
  expect(await against('own-submission', options)).toMatchObject({ scores, faults: 0 });
});
