import { cpSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parseReplay } from '../../../sdk/games/spacewar/replay.ts';
import { kitPath } from '../../system/kit.ts';
import { poller, program } from '../../testing/programs.ts';
import { lacks, workspace } from '../../testing/workspace.ts';

test("play takes the original judge's command line, and writes its files", async () => {
  const copier = poller('', { before: 'echo started >&2' });
  const { run, read } = workspace({
    ...program('a', poller('[ $looks = 1 ] && echo "SEND 0 12 25"')),
    ...program('b', copier),
  });
  const { stdout } = await run('play -n -f one.replay a/run.sh b/run.sh --seed 2');
  expect(stdout).toBe(`SCORE: ${read('result.txt').trim()}`);
  expect(parseReplay(read('one.replay')).endSeconds).toBeCloseTo(30, 1);
  expect(read('one.logs', 'seat2.log')).toBe('[0.00 s] started\n');
  expect(read('one.logs', 'seat2.stdin')).toMatch(
    /^13\n-40 0 0 5 25 2\n(.*\n){12}PLANETS 25 2 25 1 .*\nSEND 2 0 12 25\nPLANETS 0\.099315 2 /,
  );
});

test('play does not write its replay over a source file', async () => {
  const { run, read } = workspace({ 'bot.ts': 'mine' });
  expect((await run('play sample sample -f bot.ts')).exitCode).toBe(2);
  expect(read('bot.ts')).toBe('mine');
});

test("--seed and --match play a batch's match again", async () => {
  const { json } = workspace();
  const { scores } = (await json('sample --vs sample -n 4 --seed 9')).opponents[0];
  for (const [index, score] of scores.entries())
    expect((await json(`play sample sample --seed 9 --match ${index + 1}`)).scores[index % 2]).toBe(score);
});

test.skipIf(lacks('sh'))('the checkout is a submission', async () => {
  const { path, json, folder } = workspace();
  for (const entry of [
    'sdk',
    'bots',
    'harness',
    'analysis',
    'tools',
    'package.json',
    'tsconfig.json',
    'compile.sh',
    'run.sh',
  ])
    cpSync(kitPath(entry), path('checkout', entry), { recursive: true });
  symlinkSync(kitPath('node_modules'), path('checkout', 'node_modules'));
  await execa('checkout/compile.sh', { cwd: folder });
  const input = '2\n-40 0 0 5 25 1\n0 0 0 5 3 2\nPLANETS 25 1 3 2\n';
  expect((await execa('checkout/run.sh', { cwd: folder, input })).stdout).toMatch(/^STATUS\nSEND 0 1 \d+\nSTATUS$/);
  expect(await json('check checkout/build --clock virtual')).toMatchObject({ passed: true });
});
