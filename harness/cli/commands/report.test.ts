import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../sdk/games/index.ts';
import { Random } from '../../../sdk/random.ts';
import { poller } from '../../testing/programs.ts';
import { botThat, workspace } from '../../testing/workspace.ts';

describe.each(GAMES.filter(({ rules }) => rules.lastTick !== 10_000).map(({ id }) => id))('in %s', (game) => {
  test.each(['sample', 'qualify sample', 'compare sample expand --vs attack', 'tournament sample attack expand'])(
    'report shows "%s" again as it was',
    async (command) => {
      const { run } = workspace();
      const played = await run(`${command} -n 6 --game ${game}`);
      expect(played).toMatchObject({ stderr: '', stdout: expect.not.stringMatching(/NaN|undefined|null|Infinity/) });
      expect(await run('report')).toMatchObject({ exitCode: 0, stdout: played.stdout });
    },
  );
});

test('a run is found by its id, either end of that, or its folder, and by default the newest is', async () => {
  const { json, run } = workspace();
  expect((await run('report')).stderr).toMatch(/there are no runs in results/);
  const [first, second] = [await json('sample -n 1'), await json('expand -n 2')];
  for (const name of [first.run, first.run.slice(-6), first.run.slice(0, -2), `${first.folder}/`])
    expect(await json(`report ${name}`)).toEqual(first);
  expect(await json('report')).toEqual(second);
  expect(await run('report 2')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('fits 2 runs') });
  expect(await run('report zzz')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('no run "zzz"') });
  expect((await json('runs')).runs).toMatchObject([
    { run: first.run, command: 'bench', played: 3, state: 'finished' },
    { run: second.run, bots: [{ name: 'expand', hash: second.hash }, {}, {}, {}], played: 6 },
  ]);
});

test('a run on supplied maps needs their files no more, and is exported with a row for each match', async () => {
  const [game] = GAMES;
  const { json, run, read, write } = workspace({
    'maps/a,b.txt': game.formatMap(game.generateMap(new Random(1))),
    'mine.ts': botThat("world.record('looks', 2.5); if (world.time > 1) throw new Error('no');"),
  });
  const report = await json('mine.ts --vs sample -n 2 --seed 0 --map maps');
  write('maps/a,b.txt', 'gone');
  await json('report -o new/all.JSON');
  expect(JSON.parse(read('new/all.JSON'))).toEqual(report);
  await json('report -o all.csv');
  const [head, first, second, end] = read('all.csv').split('\n');
  expect(head).toBe('\ufeffmatch,bot,opponent,seed,map,seat,score,time,fault,opponent_fault,figure:looks');
  expect(first).toMatch(
    RegExp(`^1,mine.ts,sample,0,"maps/a,b.txt",1,${report.opponents[0].scores[0]},[\\d.]+,crash,,2.5$`),
  );
  expect([second.slice(0, 2), end]).toEqual(['2,', '']);
  expect(await run('report -o all.xls')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('.csv') });
});

test('a report names the wall clock that a program was played on', async () => {
  const { json, run } = workspace({
    'bot/run.sh': poller('[ $looks = 1 ] && echo "SEND 0 1 99"'),
    map: '2\n-4 0 0 0.1 50 1\n4 0 0 0.1 1 2\n',
  });
  expect((await json('sample --vs sample -n 1')).clocks).toEqual(['virtual']);
  expect((await json('bot --vs sample -n 1 --map map')).clocks).toEqual(['real']);
  expect((await run('report')).stdout).toMatch(/^bot in Space War, .*, on the real clock\n/);
});

test('a run saved with CRLF, a byte-order mark, blank lines or no last newline reads the same', async () => {
  const { json, read, write } = workspace();
  const report = await json('sample -n 4');
  for (const file of ['matches.jsonl', 'manifest.json'].map((name) => `${report.folder}/${name}`))
    write(file, `\ufeff${read(file).trimEnd().replaceAll('\n', '\r\n\r\n')}`);
  expect(await json('report')).toEqual(report);
});

test.each([
  ['matches.jsonl', /\n.*/, '\noops', /matches.jsonl, line 2: this is not the record of a match/],
  ['matches.jsonl', /\n.*/, '', /line 2: match 2 should come next, not match 3/],
  ['matches.jsonl', /\n.*/, '$&$&', /line 3: match 3 should come next, not match 2/],
  ['matches.jsonl', '"pairing":0', '"pairing":null', /line 1: this is not the record of a match/],
  ['matches.jsonl', /\n/g, '\r', /lines must end in LF or CRLF/],
  ['manifest.json', '"format": 2', '"format": 3', /is of format 3; this sw-bench reads formats 1 and 2/],
  ['manifest.json', '"virtual"', '7', /manifest.json is damaged: its "clocks.0"/],
  ['manifest.json', '"pairings"', '"other"', /manifest.json is damaged: its "pairings"/],
  ['manifest.json', /\}\s*$/, '', /manifest.json is damaged/],
])('damage to %s is named, and stops no other run (%#)', async (name, part, replacement, message) => {
  const { json, run, read, write } = workspace();
  const file = `${(await json('sample -n 4')).folder}/${name}`;
  const damaged = read(file).replace(part, replacement);
  write(file, damaged);
  for (const command of ['report', 'resume'])
    expect(await run(command)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(read(file)).toBe(damaged);
  const later = await json('sample -n 1');
  expect((await json('runs')).runs.at(-1).run).toBe(later.run);
});

test('a stored pass mark that is out of reach is damage', async () => {
  const { json, run, read, write } = workspace();
  const file = `${(await json('qualify sample -n 2')).folder}/manifest.json`;
  write(file, read(file).replace('"rounds": 3', '"rounds": 1'));
  expect(await run('report')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('its "passMark"') });
});
