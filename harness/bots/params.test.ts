import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath } from '../system/kit.ts';
import { botThat, workspace } from '../testing/workspace.ts';

const FILES = {
  'bot/bot.ts': botThat('', {
    settings: 'parameters: { a: { value: 0, min: 0, max: 9 }, b: { value: 0, min: 0, max: 9 } },',
  }),
};

test('a name with several values is one opponent', async () => {
  const { opponents } = await workspace(FILES).json('bot --vs sample,bot[a=1,b=2],bot[b=3] -n 1');
  expect(opponents.map(({ name }) => name)).toEqual(['sample', 'bot[a=1,b=2]', 'bot[b=3]']);
});

test('check and pack take such a name too', async () => {
  const { json, read } = workspace(FILES);
  expect(await json('check bot[a=1]')).toMatchObject({ bot: 'bot[a=1]', passed: true });
  await json('pack bot[a=1] --param b=2 --unzipped');
  expect(read('bot-submission/bot.cjs')).toContain('{"a":1,"b":2}');
});

test('a tournament tells its bots apart by the names in its report', async () => {
  const { run, json } = workspace(FILES);
  expect((await run('tournament bot bot/ -n 1')).stderr).toContain('bot is entered twice');
  expect((await json('tournament bot bot --param a=1 -n 1')).ratings).toHaveLength(2);
});

test('a stored match refuses options that it would not obey', async () => {
  const { run, json } = workspace(FILES);
  const again = `play --run ${(await json('bot --vs sample -n 1')).run} --match 1`;
  expect((await run(`${again} --param a=1`)).stderr).toContain('--run brings its own bots, values');
  expect((await run(`${again} --time-limit 5`)).stderr).toContain('--time-limit is for games in turns');
});

test("tuned values are announced for the user's bots alone, even in a checkout", async () => {
  const { run, path } = workspace({ ...FILES, 'bot/bot.tuned.json': '{ "spacewar": { "a": 1, "b": 10, "c": 2 } }' });
  symlinkSync(kitPath('bots'), path('bots'), 'junction');
  expect((await run('bot --vs tempo -n 1')).stderr.split('\n')).toEqual([
    `The values in ${join('bot', 'bot.tuned.json')} replace the declared ones.`,
    'bot: the tuned b = 10 is passed over: it takes a number from 0 to 9',
    'bot: the tuned c = 2 is passed over: there is no such parameter',
  ]);
  expect((await run('bot --vs tempo -n 1 --game batalja')).stderr).toBe('');
});

test('tuned values for a misspelt game are refused', async () => {
  const { run } = workspace({ ...FILES, 'bot/bot.tuned.json': '{ "space-war": { "a": 1 } }' });
  expect(await run('bot -n 1')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('values for "space-war"'),
  });
});
