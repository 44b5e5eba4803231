import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isRunning } from '../../testing/processes.ts';
import { poller, program, turnTaker } from '../../testing/programs.ts';
import { lacks, workspace } from '../../testing/workspace.ts';

const BUY = '[ $looks = 1 ] && echo "SEND 0 12 25" && echo "SEND 1 12 25"';

async function against(files, options = '-n 2') {
  return (await workspace(files).json(`bot --vs sample --seed 1 ${options}`)).opponents[0];
}

describe('a program that cannot start gets no score', () => {
  test.each([
    [
      'a failed build',
      { 'compile.sh': 'echo "bot.c:3: no such thing" >&2; exit 1' },
      /does not build.*status 1\s+bot\.c:3: no such thing/,
    ],
    [
      'a missing command',
      { 'run.sh': '#!/bin/sh\nexec no-such-python bot.py' },
      /fails as it starts.*not found[\s\S]*no-such-python/,
    ],
    ['a missing interpreter', { 'run.sh': '#!/no/such/shell\n' }, /interpreter.*not installed/],
    [
      'death at start-up',
      { 'run.sh': 'echo "out of cheese" >&2; exit 4' },
      /fails as it starts.*status 4\s+out of cheese/,
    ],
    ['a mistyped manifest', { 'sw-bench.json': '{ "clok": "virtual" }' }, /sw-bench\.json in bot: unknown key "clok"/],
  ])('%s', async (_, files, message) => {
    const result = await workspace(program('bot', poller(), files)).run('bot --vs sample -n 1');
    expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('a failure is a named fault, with no forfeit', () => {
  test.each([
    ['crashes', poller('[ $looks = 9 ] && echo "last words" >&2 && exit 3'), 'crash', /status 3/],
    [
      'floods its output',
      poller('[ $looks = 9 ] && exec yes "SEND 0 1 1"'),
      'flood',
      /10000 lines without STATUS|1 MB more/,
    ],
    [
      'writes one endless line',
      poller('[ $looks = 9 ] && exec tr "\\0" x < /dev/zero'),
      'flood',
      /line of more than 64 KB/,
    ],
    ['never asks STATUS', '#!/bin/sh\necho "SEND 0 1 1"\nexec sleep 999', 'timeout', /no STATUS/],
    ['never flushes', '#!/bin/sh\nexec sleep 999', 'timeout', /flush/],
  ])('when the program %s', async (_, run, kind, message) => {
    const { faults, troubles, scores } = await against(program('bot', run), '-n 1');
    expect(faults).toBe(1);
    expect(troubles[0]).toMatchObject({ kind, example: { fault: { message: expect.stringMatching(message) } } });
    if (kind === 'crash') {
      expect(troubles[0].example.fault.log).toBe('last words\n');
      expect(scores).toEqual((await against(program('bot', poller()), '-n 1')).scores);
    }
  });

  test.each([
    ['floods its output', '#!/bin/sh\nexec yes STATUS', /1 MB more/],
    [
      'never reads its input',
      '#!/bin/sh\nwhile :; do yes STATUS | head -n 400; sleep 0.1; done',
      /64 KB of its input unread/,
    ],
  ])('on the real clock, when the program %s', async (_, run, message) => {
    const planets = Array.from({ length: 200 }, (_, id) => `${id} ${id * 9} 0 1.5 25 ${1 + (id % 2)}`);
    // A long map fills the pipe quickly, and sample soon ends the match on it.
    const { run: cli } = workspace({ ...program('bot', run), map: `200\n${planets.join('\n')}\n` });
    expect((await cli('check bot --clock real --map map')).stdout).toMatch(message);
  });
});

test('noise on stderr, orders there, CRLF and a missing run bit change nothing', async () => {
  const noisy = poller(`${BUY}; [ $looks -lt 20 ] && head -c 1000000 /dev/zero >/dev/stderr; echo "SEND 0 1 9" >&2`);
  const windows = poller(BUY.replaceAll(/echo "([^"]*)"/g, 'printf "$1\\r\\n"'), { status: 'printf "STATUS\\r\\n"' });
  const variants = [poller(BUY), noisy, `\ufeff${windows.replaceAll('\n', '\r\n')}`];
  const [clean, ...others] = await Promise.all(variants.map((run) => against(program('bot', run), '-n 4')));
  for (const other of others) expect(other).toMatchObject({ scores: clean.scores, faults: 0 });
  expect(clean.scores).not.toEqual((await against(program('bot', poller()), '-n 4')).scores);
});

test('each match has a folder of its own, and the original stays clean', async () => {
  const run = poller('', {
    before: '[ -e mine.log ] && exit 9; echo 1 > mine.log; echo "tries 3" > sw-bench-figures.txt',
  });
  const { json, path, read } = workspace(program('bot', run));
  const report = await json('bot --vs bot -n 4');
  expect(report.opponents[0]).toMatchObject({ faults: 0, opponentFaults: 0 });
  expect(readdirSync(path('bot')).sort()).toEqual(['run.sh', 'sw-bench.json']);
  expect(read('results', report.run, 'matches.jsonl')).toContain('"figures":{"tries":3}');
});

test('compile.sh runs once, and again when a source changes', async () => {
  const { run, write, read, path } = workspace(program('bot', poller(), { 'source.txt': 'one' }));
  write('bot/compile.sh', `cat source.txt >> '${path('builds')}'`);
  for (const source of ['one', 'one', 'two']) {
    write('bot/source.txt', source);
    await run('bot --vs sample -n 2');
  }
  expect(read('builds')).toBe('onetwo');
});

test.skipIf(lacks('make'))('a Makefile stands in for a missing compile.sh', async () => {
  const files = {
    Makefile: 'player: source\n\tcp source player\n\tchmod +x player\n',
    source: poller(),
    player: '\0stale',
  };
  expect(await against(program('bot', 'exec ./player', files))).toMatchObject({ matches: 2, faults: 0 });
});

test.each([
  ['thinks', 'timeout 0.2 sh -c "while :; do :; done"', 12],
  ['sleeps', 'sleep 0.05', 30],
])('on the virtual clock, a program that %s is charged for it', async (_, pause, looks) => {
  const { troubles } = await against(program('bot', poller(`[ $looks -le ${looks} ] && ${pause}`)), '-n 1');
  expect(troubles).toMatchObject([{ kind: 'slow' }]);
});

test('bots of two contests are not played against each other', async () => {
  const result = await workspace({ ...program('bot', poller()), 'other/Igralec': turnTaker() }).run('bot --vs other');
  expect(result).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/other looks like a bot for batalja.*spacewar/),
  });
});

test('a lone script brings along the files that it names, whatever its path holds', async () => {
  const files = { "my böts/it's $(x).sh": poller('', { before: '. ./helper.inc' }), 'my böts/helper.inc': ':' };
  const { opponents } = await workspace(files).json([
    "my böts/it's $(x).sh",
    '--vs',
    'sample',
    '-n',
    '1',
    '--clock',
    'virtual',
  ]);
  expect(opponents[0]).toMatchObject({ matches: 1, faults: 0 });
});

describe('no process outlives', () => {
  const spinner = (pids) =>
    poller('', {
      before: `(setsid sleep 600 >/dev/null 2>&1 & echo $! >> '${pids}'); timeout 600 sleep 600 & echo $! $$ >> '${pids}'`,
    });

  test('its match', async () => {
    const { run, write, read, path } = workspace();
    write('bot/run.sh', spinner(path('pids')));
    await run('bot --vs sample -n 2 --clock virtual');
    await expect.poll(() => read('pids').trim().split(/\s+/).filter(isRunning)).toEqual([]);
  });

  test.each(['SIGINT', 'SIGKILL'])('the harness, on %s', async (signal) => {
    const { run, write, read, path } = workspace();
    write('bot/run.sh', spinner(path('pids')));
    const harness = run('bot --vs sample -n 50');
    const pids = () => (existsSync(path('pids')) ? read('pids').trim().split(/\s+/) : []);
    await expect.poll(() => pids().length, { timeout: 60_000 }).toBeGreaterThan(5);
    harness.kill(signal);
    expect((await harness).stderr).toMatch(/50 matches on the real clock will take about[\s\S]*--clock 10x/);
    await expect.poll(() => pids().filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});

describe('a scaled clock', () => {
  test.skipIf(lacks('faketime', 'python3'))("speeds up a program's sleeps along with the game", async () => {
    const sleeper =
      'import time\nprint("STATUS", flush=True)\ntime.sleep(5)\nprint("SEND 0 2 1", flush=True)\ntime.sleep(99)';
    const { run, read } = workspace({ 'bot.py': sleeper, 'idle.ts': 'export default { think() {} };' });
    await run('play bot.py idle.ts --clock 10x');
    const sentAt = Number(read('game.replay').match(/^(\S+) SEND 1/m)[1]);
    expect(sentAt).toBeGreaterThan(4);
    expect(sentAt).toBeLessThan(20);
  });

  test.skipIf(lacks('faketime', 'javac'))("wakes a JVM's sleeps", async () => {
    const sleeper = `public class Bot { public static void main(String[] args) throws Exception {
      for (;;) { System.out.println("SEND 0 2 1"); Thread.sleep(1000); } } }`;
    const { run, read } = workspace({ 'Bot.java': sleeper, 'idle.ts': 'export default { think() {} };' });
    await run('play Bot.java idle.ts --clock 10x');
    expect(read('game.replay').match(/ SEND 1/g).length).toBeGreaterThan(10);
  });

  test.skipIf(lacks('faketime'))('reports a program that falls silent', async () => {
    const { run } = workspace({
      'bot.sh': 'echo STATUS; exec sleep 9999',
      'idle.ts': 'export default { think() {} };',
    });
    expect((await run('play bot.sh idle.ts --clock 20x')).stderr).toMatch(/fell silent.*--clock real/);
  });

  test('says what to install where libfaketime is missing', async () => {
    const result = await workspace(program('bot', poller())).run('bot --clock 10x', { env: { PATH: '/nowhere' } });
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('apt install faketime') });
  });
});

describe('in a game of turns', () => {
  const inTurns = (script, options = '') => against({ 'bot/Igralec': script }, `-n 2 ${options}`.trim());

  test('a slow start has its allowance', async () => {
    expect(await inTurns(turnTaker('', 'sleep 1'))).toMatchObject({ faults: 0 });
  });

  test('a late reply is a time-out of that match alone, unless --time-limit allows it', async () => {
    const late = turnTaker('[ $turns = 3 ] && sleep 0.6');
    const { faults, scores, troubles } = await inTurns(late);
    expect({ faults, scores }).toEqual({ faults: 2, scores: [0, 0] });
    expect(troubles).toMatchObject([{ kind: 'timeout', example: { fault: { time: 2 } } }]);
    expect(await inTurns(late, '--time-limit 20000')).toMatchObject({ faults: 0 });
  });

  test('a time-out is played again alone before it counts', async () => {
    const { json, write, path } = workspace();
    write('bot/Igralec', turnTaker(`[ $turns = 3 ] && mkdir '${path('once')}' 2>/dev/null && sleep 9`));
    expect((await json('bot --vs sample -n 3')).opponents[0]).toMatchObject({ matches: 3, faults: 0 });
    expect(existsSync(path('once'))).toBe(true);
  });

  test('a line that breaks the rules is quoted', async () => {
    const { troubles } = await inTurns(turnTaker('[ $turns = 2 ] && echo "hello there"'));
    expect(troubles).toMatchObject([
      { kind: 'bad-output', matches: 2, example: { fault: { message: expect.stringContaining('hello there') } } },
    ]);
  });
});
