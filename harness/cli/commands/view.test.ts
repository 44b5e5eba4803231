import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kitPath } from '../../system/kit.ts';
import { embeddedMatch } from '../../testing/pages.ts';
import { botThat, workspace } from '../../testing/workspace.ts';

const REPLAY = readFileSync(kitPath('analysis/viewer/fixtures/drip-grow-101.replay'), 'utf8');
const LOG = readFileSync(kitPath('tools/batalja/fixtures/2011/half/engine.log'), 'utf8');

describe.each([
  ['a replay', REPLAY],
  ['a log', LOG],
])('%s', (_, text) => {
  test('is the same from a pipe, with play -r, and as Windows saves it', async () => {
    const folder = workspace({ clean: text, saved: `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}` });
    const { playback } = await embeddedMatch(folder, 'view clean');
    expect(playback.frames.length).toBeGreaterThan(10);
    expect((await embeddedMatch(folder, 'view saved')).playback).toEqual(playback);
    expect((await embeddedMatch(folder, 'play -r clean')).playback).toEqual(playback);
    expect((await embeddedMatch(folder, 'view', { input: text })).playback).toEqual(playback);
  });

  test('cut short is shown up to there, with a warning', async () => {
    const { stderr, exitCode } = await workspace({ cut: text.slice(0, 3000) }).run('view cut');
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining('stops before the end')]);
  });
});

test.each([
  ['', 'bad, line 1: the file is empty'],
  ['\n{"a": 1}\n', 'bad, line 2: expected a Space War replay'],
  [REPLAY.slice(0, 60), 'bad, line 4: '],
  [REPLAY.replace('19.505', '19,505'), 'bad, line 19: population "19,505" is not a number; write a decimal point'],
  [REPLAY.replace('0.085881', '0.01'), 'bad, line 18: its time is earlier'],
  [REPLAY.replace('SEND 2 1 5 5', 'SEND 2 1 5 999999999'), 'bad, line 16: a replay may launch at most'],
  [LOG.replace(/^[UCRPF] .*\n/gm, ''), 'a Batalja log, which begins with "U width height"'],
  [Buffer.from(`\ufeff${LOG}`, 'utf16le'), 'cannot read bad: it is not UTF-8 text'],
])('a bad file gets its name, line and cause (%#)', async (content, message) => {
  const { run, path } = workspace({ bad: content });
  const { stderr, exitCode } = await run('view bad -o page.html');
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(path('page.html'))).toBe(false);
});

test('where no results folder can be made, -o still writes the page, which has no fork command', async () => {
  const folder = workspace({ 'game.replay': REPLAY, results: 'a file' });
  const { playback, fork } = await embeddedMatch(folder, 'view game.replay -o page.html');
  expect([playback.result.score, fork]).toEqual([0, undefined]);
});

test('bad usage is refused, and the replay is left alone', async () => {
  const { run, read, path } = workspace({ 'game.replay': REPLAY, huge: '' });
  truncateSync(path('huge'), 2 ** 27);
  for (const [words, message] of [
    ['view game.replay -o game.replay', 'ends in .html'],
    ['view game.replay --match 2', '--match is for a stored run'],
    ['view gmae.replay', 'gmae.replay is no replay file'],
    ['view huge', 'over the limit of 64 MB'],
  ]) {
    const { stderr, exitCode } = await run(words);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  expect(read('game.replay')).toBe(REPLAY);
});

test("a run's match is played again: the one named, or else the worst", async () => {
  const folder = workspace();
  const { run, opponents } = await folder.json('sample --vs sample -n 6 --seed 2');
  const [{ scores }] = opponents;
  expect((await folder.json(`view ${run} --match 3`)).scores[0]).toBe(scores[2]);
  expect((await folder.json(`view ${run} --match 4`)).scores[1]).toBe(scores[3]);
  const { caption } = await embeddedMatch(folder, `view ${run}`);
  expect(scores[/^match (\d)/.exec(caption)[1] - 1]).toBe(Math.min(...scores));
  expect((await folder.run(`view ${run} --match 7`)).stderr).toContain('from 1 to 6');
});

test('a match that goes another way when played again says so', async () => {
  const folder = workspace({ 'bot.ts': botThat('') });
  const { run } = await folder.json('bot.ts --vs expand -n 1 --seed 1');
  expect((await embeddedMatch(folder, `view ${run}`)).caption).not.toContain('another way');
  const records = `results/${run}/matches.jsonl`;
  folder.write(records, folder.read(records).replace(/"score":\d+/, '"score":77'));
  expect((await embeddedMatch(folder, `view ${run}`)).caption).toContain(
    'another way: the scored match ended 77 to 23',
  );
});

test('the names, logs and faults of a played match go with its own replay only', async () => {
  const think = `if (world.time > 1) { console.log('two\\nlines'); throw new Error('oops'); }`;
  const folder = workspace({ 'talker.ts': botThat(think) });
  await folder.run('play sample talker.ts --seed 1');
  const { playback, log } = await embeddedMatch(folder, 'view game.replay');
  expect(playback.players).toEqual([{ name: 'sample' }, { name: 'talker.ts' }]);
  expect(log).toEqual(['two', 'lines'].map((text) => ({ seat: 1, tick: 459, text })));
  expect(playback.announcements).toEqual([{ seat: 1, tick: 459, text: expect.stringContaining('oops') }]);
  folder.write('game.replay', REPLAY);
  expect((await embeddedMatch(folder, 'view game.replay')).log).toEqual([]);
  folder.write('game.logs/game.replay.json', folder.read('game.logs/game.replay.json').replace('"logs"', '"gone"'));
  expect((await folder.run('view game.replay')).stderr).toContain('game.replay.json is damaged: its "logs"');
});
