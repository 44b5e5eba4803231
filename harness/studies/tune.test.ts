import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { poller, program } from '../testing/programs.ts';
import { botThat, workspace } from '../testing/workspace.ts';

const BUYER = botThat(
  `for (const source of world.mine) for (const target of world.neutrals) {
    const cost = world.forecast.need(target, source);
    if (cost > 0 && cost <= source.ships && source.distanceTo(target) < params.reach) world.send(source, target, cost);
  }`,
  { settings: 'thinkEveryMs: 200, parameters: { reach: { value: 0, min: 0, max: 80 } },' },
).replace('think(world)', 'think(world, params)');
const FILES = { 'bot/bot.ts': BUYER, 'idle.ts': botThat('', { settings: 'thinkEveryMs: 9999,' }) };
const TUNE = 'tune bot --vs idle.ts --seed 1';

test('better values are written, and the bot and its zip then use them', async () => {
  const { json, run, read } = workspace(FILES);
  const meanOf = async (words) => (await json(`${words} --vs idle.ts -n 4 --seed 9`)).opponents[0].mean;
  expect(await meanOf('bot')).toBe(50);
  const report = await json(`${TUNE} -n 400`);
  expect(report).toMatchObject({ verdict: 'better', written: true, interrupted: false });
  expect(JSON.parse(read('bot/bot.tuned.json'))).toEqual({ spacewar: report.values });
  await run('pack bot');
  for (const bot of ['bot', 'bot-submission.zip --clock virtual']) expect(await meanOf(bot)).toBeGreaterThan(60);
  expect(await meanOf('bot --param reach=0')).toBe(50);
  expect((await run(`report ${report.run}`)).stdout).toMatch(/reach +0 to 80 +0 [\s\S]*Better\./);
});

test('a worse start does not make it easier to replace good values', async () => {
  const tuned = '{ "spacewar": { "reach": 80 } }';
  const { json, read } = workspace({ ...FILES, 'bot/bot.tuned.json': tuned });
  expect(await json(`${TUNE} -n 60 --param reach=0`)).toMatchObject({ before: { reach: 80 }, written: false });
  expect(read('bot/bot.tuned.json')).toBe(tuned);
});

test('values are not written for a bot that was edited meanwhile', async () => {
  const editing = `import { appendFileSync } from 'node:fs';\nappendFileSync('bot/bot.ts', ';');\n${BUYER}`;
  const { run, path } = workspace({ ...FILES, 'bot/bot.ts': editing });
  expect((await run(`${TUNE} -n 400`)).stdout).toMatch(/Better, but the bot or its values have changed/);
  expect(readdirSync(path('bot'))).toEqual(['bot.ts']);
});

test('values that were stored meanwhile are not replaced', async () => {
  const newer = '{ "spacewar": { "reach": 79 } }';
  const storing = `import { writeFileSync } from 'node:fs';\nwriteFileSync('bot/bot.tuned.json', '${newer}');\n${BUYER}`;
  const { json, read } = workspace({ ...FILES, 'bot/bot.ts': storing });
  expect(await json(`${TUNE} -n 400`)).toMatchObject({ verdict: 'better', written: false });
  expect(read('bot/bot.tuned.json')).toBe(newer);
});

test('a match with --param can be forked', async () => {
  const { run } = workspace(FILES);
  await run('play bot idle.ts --param reach=70');
  expect(await run('play --from game.replay --at 2')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining('bot[reach=70] against'),
  });
});

test('a bot with --param is not the previous version', async () => {
  const { run, json } = workspace(FILES);
  expect((await json('bot --vs idle.ts -n 1 --param reach=50')).bot).toBe('bot[reach=50]');
  expect((await run('compare bot bot@prev')).stderr).toMatch(/no run.*earlier version/);
});

test('values that are no better are not written', async () => {
  const { run, path } = workspace({ ...FILES, 'bot/bot.ts': BUYER.replace('params.reach', '0') });
  expect(await run(`${TUNE} -n 100`)).toMatchObject({
    exitCode: 3,
    stdout: expect.stringContaining('nothing was written'),
  });
  expect(readdirSync(path('bot'))).toEqual(['bot.ts']);
});

test('a killed search resumes to the values of an unbroken one, with any -j', async () => {
  const unbroken = await workspace(FILES).json(`${TUNE} -n 8000 -j 1`);
  const { run, json, path } = workspace(FILES);
  const tuning = run(`${TUNE} -n 8000`);
  const hasBegun = () =>
    existsSync(path('results')) &&
    readdirSync(path('results')).some((id) => existsSync(path('results', id, 'search.json')));
  await expect.poll(hasBegun, { timeout: 60_000, interval: 5 }).toBe(true);
  tuning.kill('SIGKILL');
  await tuning;
  const { values, progress, check } = unbroken;
  expect(await json('resume')).toMatchObject({ values, progress, check });
  expect((await json('runs')).runs).toMatchObject([{ command: 'tune', state: 'finished', played: unbroken.played }]);
});

test('a program gets its parameters from the environment, and its zip keeps the tuned ones', async () => {
  const manifest = JSON.stringify({
    clock: 'virtual',
    parameters: { ships: { value: 3, min: 1, max: 25, whole: true } },
  });
  const sender = poller('[ $looks = 1 ] && echo "SEND 0 12 $SW_BENCH_PARAM_ships"');
  const { run, read, write } = workspace(program('bot', sender, { 'sw-bench.json': manifest }));
  const sent = async (words) => (await run(`play ${words}`)) && read('game.replay').match(/SEND 1 0 12 (\d+)/)[1];
  expect([await sent('bot sample'), await sent('bot sample --param ships=7')]).toEqual(['3', '7']);
  write('bot/bot.tuned.json', '{ "spacewar": { "ships": 9 } }');
  await run('pack bot');
  expect(await sent('bot-submission.zip sample')).toBe('9');
});

test.each([
  ['bot --param raech=1', /no parameter "raech"; it has reach/],
  ['bot --param reach=81', /reach takes a number from 0 to 80/],
  ['bot --param reach=1,5', /--param.*a name and a number/],
  ['tune idle.ts', /declares no parameters/],
])('%s is refused', async (words, message) => {
  expect(await workspace(FILES).run(words)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
});
