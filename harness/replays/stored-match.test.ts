import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../bots/code.ts';
import { BUILT_IN, builtIn, locateBot } from '../bots/locate.ts';
import { followsSeed } from '../model/chance.ts';
import { poller, program, turnTaker } from '../testing/programs.ts';
import { storedText } from '../testing/runs.ts';
import { botThat, workspace } from '../testing/workspace.ts';

/** Sends to random planets, by this source of numbers from 0 to 1. */
const gambler = (random, before = '') =>
  botThat(
    `for (const from of world.mine)
      if (from.ships > 20) world.send(from, world.planets[Math.floor(${random} * world.planets.length)], 15);`,
    { before },
  );
/** The kit seeds every random source, but each process has another id. */
const WILD = gambler('(state = (state * 48271) % 2147483647) / 2147483647', 'let state = process.pid;');

const recordsOf = (results) => storedText(results).trimEnd().split('\n').map(JSON.parse);
const builtFrom = (source) => codeOf(locateBot(workspace({ 'bot.ts': source }).path('bot.ts')));

describe('a bot follows its seed', () => {
  test.each(BUILT_IN)('if it is the built-in %s', async (name) => {
    expect(followsSeed(await codeOf(locateBot(builtIn(name))))).toBe(true);
  });

  test.each([
    ['Math.random()', true],
    ['(Date.now() % 7) / 7', false],
    ['(performance.now() % 1)', false],
    ['Number(process.hrtime.bigint() % 7n) / 7', false],
    ['crypto.getRandomValues(new Uint8Array(1))[0] / 256', false],
    ["require('os').freemem() % 7 / 7", false],
  ])('with %s: %s', async (random, follows) => {
    expect(followsSeed(await builtFrom(gambler(random)))).toBe(follows);
  });
});

test('a match that its seed does not decide is the scored one for play, view and a fork', async () => {
  const { json, run, path, read } = workspace({ 'wild.ts': WILD });
  const report = await json('wild.ts --vs sample -n 2 --game batalja');
  const records = recordsOf(path('results'));
  for (const [index, { score, seat, ticks, kept }] of records.entries()) {
    const played = await json(`play --run ${report.run} --match ${index + 1}`);
    expect([kept, played.asScored, played.scores[seat]]).toEqual([true, true, score]);
    expect(read('game.log').match(/^R \d+ red/gm)).toHaveLength(ticks + 1);
    expect((await json(`view ${report.run} --match ${index + 1} -o page.html`)).scores).toEqual(played.scores);
  }
  await run(`play sample sample --from ${report.run} --match 2 --at 20`);
  const opening = (file) =>
    read(file)
      .split(/^R \d+ red/m)
      .slice(1, 20);
  expect(opening('fork.log')).toEqual(opening('game.log'));

  const again = await run(`play --run ${report.run} --match 2 --again`);
  expect(again.stderr).toContain('it went another way');
});

test("a program's match is rebuilt without starting it, with its fault and its last words", async () => {
  const { json, run, path, read } = workspace();
  const script = turnTaker('echo "turn $turns" >&2; [ $turns -ge 9 ] && echo nonsense', `echo x >> ${path('starts')}`);
  writeFileSync(path('bot.sh'), script);
  const report = await json('bot.sh --vs sample -n 1 --game batalja-2v2 --time-limit 20000');
  const starts = read('starts');
  const { stderr } = await run(`play --run ${report.run} --match 1`);
  const rebuilt = read('game.log');
  expect(stderr).toMatch(/bad-output fault\n.*turn 9: it sent "nonsense"/);
  expect(stderr).toContain('--again');
  expect(read('game.logs/seat1.log')).toContain('turn 8\n');
  await run('report -o report.html');
  await run(`view ${report.run} -o page.html`);
  expect(read('starts')).toBe(starts);

  expect(await json(`play --run ${report.run} --match 1 --again`)).toMatchObject({ asScored: true });
  expect(read('game.log')).toBe(rebuilt);
  expect(read('game.logs/seat1.stdin')).toMatch(/^U /);
});

test('a real-time program and a bot that is charged for its thinking are kept, and a plain match is not', async () => {
  const { json, path, read } = workspace({
    ...program(
      'p',
      poller('[ $((looks % 40)) = 0 ] && echo "SEND 0 $((looks % 7)) 9" && echo "SEND 1 $((looks % 7)) 9"'),
    ),
    'slow.ts': botThat('if (looks++ < 12) for (let i = 0; i < 4e7; i++) sum += Math.sqrt(i);', {
      before: 'let looks = 0, sum = 0;',
    }),
  });
  const report = await json('sample --vs p,slow.ts,expand -n 1 --seed 1');
  expect(recordsOf(path('results')).map(({ kept }) => kept)).toEqual([true, true, undefined]);
  await json(`play --run ${report.run} --match 1`);
  await json(`play --run ${report.run} --match 1 --again -f again.replay`);
  expect(read('game.replay')).toBe(read('again.replay'));
  expect((await json(`play --run ${report.run} --match 2`)).conduct).toEqual(recordsOf(path('results'))[1].conduct);
});

test('after a kill, kept matches with no record are dropped, and resume keeps new ones', async () => {
  const { json, run, path } = workspace({ 'wild.ts': WILD });
  const report = await json('wild.ts --vs sample -n 4 --game batalja');
  const [records, kept] = ['matches.jsonl', 'kept.bin'].map((file) => join(path(report.folder), file));
  writeFileSync(records, readFileSync(records, 'utf8').split('\n').slice(0, 3).join('\n').slice(0, -9));
  appendFileSync(kept, 'cut short');
  const { opponents } = await json('resume');
  for (const [index, score] of opponents[0].scores.entries())
    expect((await json(`play --run ${report.run} --match ${index + 1}`)).scores[index % 2]).toBe(score);

  rmSync(kept);
  expect(await run(`view ${report.run}`)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--again') });
});

test('a run of format 1 never passes another match off as the scored one', async () => {
  const { json, run, path, read } = workspace({ 'wild.ts': WILD });
  const report = await json('wild.ts --vs sample -n 1 --game batalja');
  const rewrite = (file, change) => writeFileSync(path(report.folder, file), change(read(report.folder, file)));
  rewrite('manifest.json', (text) => JSON.stringify({ ...JSON.parse(text), format: 1 }));
  rewrite('matches.jsonl', (text) => text.replace(',"kept":true', ''));
  for (const words of ['play --run', 'view -o page.html', 'play sample sample --at 5 --from'])
    expect((await run(`${words} ${report.run} --match 1`)).stderr).toContain('it went another way');
});
