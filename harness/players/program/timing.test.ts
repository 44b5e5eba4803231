import { describe, expect, test } from 'vitest';
import { isRunning } from '../../testing/processes.ts';
import { poller, program, turnTaker } from '../../testing/programs.ts';
import { lacks, workspace } from '../../testing/workspace.ts';

const SEND = '[ $looks = 1 ] && echo "SEND 0 12 5"';
const IDLE = 'export default { think() {} };';
const SENDER =
  'export default { think(world) { if (world.time < 0.01) world.send(world.mine[0], world.planets[12], 5); } };';

/** When each side first launched, in seconds. */
async function firstLaunches(before, options, opponent = IDLE) {
  const { run, read } = workspace({ ...program('bot', poller(SEND, { before })), 'other.ts': opponent });
  await run(`play bot other.ts --seed 1 ${options}`.trim());
  return [1, 2].map((player) => Number(read('game.replay').match(new RegExp(`^(\\S+) SEND ${player}`, 'm'))?.[1]));
}

describe.skipIf(lacks('sh', 'timeout'))('on the virtual clock', () => {
  test('a usual start is free', async () => {
    expect((await firstLaunches('sleep 0.05', ''))[0]).toBeLessThan(0.01);
  });

  test.each([
    ['sleeps', 'sleep 2'],
    [
      'computes',
      `${JSON.stringify(process.execPath)} -e 'while (process.cpuUsage().user < 2e6) for (let i = 0; i < 1e6; i++);'`,
    ],
  ])('a start that %s for 2 s costs that much', async (_, before) => {
    const [sentAt] = await firstLaunches(before, '');
    expect(sentAt).toBeGreaterThan(1.5);
    expect(sentAt).toBeLessThan(3.5);
  });

  test('a program that asks and never reads has a fault', async () => {
    const { json } = workspace(program('bot', '#!/bin/sh\nyes STATUS | head -n 2000\nexec sleep 600'));
    const { troubles } = (await json('bot --vs bot -n 1 --seed 1')).opponents[0];
    expect(troubles[0].example.fault).toMatchObject({
      kind: 'flood',
      message: expect.stringContaining('64 KB of its input'),
    });
  });
});

describe.skipIf(lacks('sh', 'faketime'))('on a wall clock', () => {
  test('an in-process bot gets no head start from a usual start', async () => {
    const { run, read } = workspace({
      ...program('bot', '#!/bin/sh\nsleep 3\necho "SEND 0 12 5"\nwhile echo STATUS; do sleep 1; read -r line; done'),
      'other.ts': SENDER,
    });
    // At this speed, the sleep takes 0.15 s.
    await run('play bot other.ts --seed 1 --clock 20x');
    const times = [...read('game.replay').matchAll(/^(\S+) SEND/gm)].map(([, time]) => Number(time));
    expect(times).toHaveLength(2);
    expect(Math.max(...times)).toBeLessThan(0.01);
  });

  test.skipIf(lacks('gcc'))('a static program, which libfaketime cannot reach, gets no score', async () => {
    const { run } = workspace(
      program('bot', '#!/bin/sh\nexec ./player', {
        'compile.sh': '#!/bin/sh\ngcc -static -o player player.c',
        'player.c': '#include <unistd.h>\nint main() { for (;;) write(1, "STATUS\\n", 7), usleep(300000); }',
      }),
    );
    expect(await run('bot --vs sample -n 2 --clock 10x')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/cannot speed up the clock of player.*--clock real/s),
    });
  });
});

/** Makes the harness do without /proc, as it must on macOS. */
const NO_PROC = `const fs = require('node:fs');
for (const name of ['existsSync', 'readFileSync', 'readdirSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(String(path).startsWith('/proc') ? '/no/proc' : path, ...rest);
}
require('node:module').syncBuiltinESMExports();`;

function withoutProc(files) {
  const space = workspace({ ...files, 'no-proc.cjs': NO_PROC });
  return { ...space, options: { env: { NODE_OPTIONS: `--require ${JSON.stringify(space.path('no-proc.cjs'))}` } } };
}

describe.skipIf(lacks('sh', 'ps', 'setsid'))('without /proc', () => {
  test('delays that use no CPU cost no game time', async () => {
    const { json, options } = withoutProc(
      program('bot', poller('[ $looks -lt 40 ] && [ $((looks % 3)) = 0 ] && sleep 0.06')),
    );
    expect((await json('bot --vs sample -n 1 --seed 1', options)).opponents[0].troubles).toEqual([]);
  });

  test('a stuck bot still times out', async () => {
    const { json, options } = withoutProc({ 'bot/Igralec': turnTaker('[ $turns = 2 ] && sleep 600') });
    expect((await json('bot --vs sample -n 1', options)).opponents[0].troubles).toMatchObject([{ kind: 'timeout' }]);
  });

  test('what leaves the session still ends with its match', async () => {
    const { run, write, read, path, options } = withoutProc({});
    write('bot/Igralec', turnTaker('', `(setsid sleep 600 >/dev/null 2>&1 & echo $! >> '${path('pids')}')`));
    await run('bot --vs expand -n 1', options);
    await expect.poll(() => read('pids').trim().split('\n').filter(isRunning), { timeout: 10_000 }).toEqual([]);
  });
});

describe.skipIf(lacks('python3', 'sh'))('a bot that never flushes stops the run at once', () => {
  const python = (answer) =>
    `#!/usr/bin/env python3\nimport sys\nout = open(1, 'w', 8192)\nfor line in sys.stdin: out.write('${answer}\\n')`;

  test.each([
    ['in Batalja', { 'bot/Igralec': python('E') }, false],
    ['in Space War, without /proc', program('bot', python('STATUS')), true],
  ])('%s', async (_, files, hidesProc) => {
    const { run, options } = withoutProc(files);
    expect(await run('bot --vs sample -n 20', hidesProc ? options : {})).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/waits for input.*flush/),
    });
  });
});
