import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isRunning } from '../../testing/processes.ts';
import { botThat, workspace } from '../../testing/workspace.ts';

const RUSH =
  'for (const planet of world.mine) if (planet.ships > 9 && planet.id < 2) world.send(planet, world.planets[12], 5);';
const IN_FIRST_SEAT = 'world.time > 1 && world.planets[0].owner === "me" && world.mine[0].id === 0';

async function against(opponent, source, options = '-n 4') {
  const { opponents } = await workspace({ 'bot.ts': source }).json(`bot.ts --vs ${opponent} --seed 1 ${options}`);
  return opponents[0];
}

describe('a bot that cannot start gets no score', () => {
  test.each([
    ['expnad', {}, /no bot "expnad".*Did you mean "expand"/],
    ['mybot', {}, /no bot "mybot".*sw-bench new/],
    ['mybto', { 'bots/mybot/bot.ts': botThat('') }, /Did you mean "mybot"/],
    ['qualfy sample', {}, /Did you mean "qualify"/],
    ['sample expand', {}, /Name opponents with --vs/],
    ['sample --vs nobody', {}, /no bot "nobody"/],
    ['expand', { 'expand/notes.txt': '' }, /folder expand holds no bot/],
    ['bot.ts', { 'bot.ts': 'let x = ;' }, /does not build[\s\S]*bot\.ts:1:8/],
    ['bot.ts', { 'bot.ts': 'export const think = 1;' }, /no default export/],
    ['bot.ts', { 'bot.ts': 'export default 5;' }, /must be a bot/],
    ['bot.ts', { 'bot.ts': 'export default { async think() {} };' }, /not an async one/],
    ['bot.ts', { 'bot.ts': botThat('', { settings: 'thinkEveryMs: 0,' }) }, /thinkEveryMs/],
    ['bot.ts', { 'bot.ts': botThat('', { settings: 'game: "chess",' }) }, /declares the game "chess"/],
    [
      'bot.ts',
      { 'bot.ts': botThat('', { before: 'throw new Error("oops");' }) },
      /fails as it starts: Error: oops\n {2}at bot\.ts:2/,
    ],
    ['bot.ts', { 'bot.ts': botThat('', { before: 'for (;;);' }) }, /fails as it starts.*endless loop/],
  ])('%s with %j', async (words, files, message) => {
    const { run, path } = workspace(files);
    expect(await run(words)).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(existsSync(path('results'))).toBe(false);
  });
});

describe('a failure is a fault of that match, and the batch goes on', () => {
  test.each([
    ['throws', 'null.x;', 'crash', /TypeError[\s\S]*at bot\.ts:4:/],
    ['overflows its stack', '(function down() { down(); })();', 'crash', /call stack/],
    ['exits', 'try { process.exit(3); } catch {}', 'exit', /process\.exit\(3\)/],
    ['throws in a timer', 'setTimeout(() => null.x, 5);', 'crash', /TypeError[\s\S]*at bot\.ts:4:/],
    ['loops for ever', 'for (;;);', 'timeout', /endless loop/],
    ['eats memory at once', 'for (;;) kept.push(new Array(1e6).fill(0.5));', 'memory', /1024 MB/],
    ['leaks buffers', 'kept.push(Buffer.alloc(3e7, 1));', 'memory', /1024 MB/],
  ])('when the bot %s', async (_, misdeed, kind, message) => {
    const source = botThat(`if (first ??= world.mine[0].id === 0) if (world.time > 1) { ${misdeed} }`, {
      before: 'const kept = []; let first;',
    });
    const { matches, faults, opponentFaults, troubles } = await against('sample', source, '-n 2 -j 1');
    expect({ matches, faults, opponentFaults }).toEqual({ matches: 2, faults: 1, opponentFaults: 0 });
    expect(troubles).toMatchObject([
      { by: 'bot', kind, seed: 1, example: { fault: { message: expect.stringMatching(message) } } },
    ]);
  });

  test('the report gives its place, its last output and the command that plays it again', async () => {
    const { run } = workspace({
      'bot.ts': botThat(`if (${IN_FIRST_SEAT}) { console.log('about to'); throw new Error('oops'); }`),
    });
    const { stdout, exitCode } = await run('bot.ts --vs sample -n 2 --seed 1');
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /crash fault in 1 match.*seed 1\n {2}At 1\.01 s: Error: oops\n.*bot\.ts:4.*\n.*\n {2}\| about to\n {2}npx sw-bench play/,
    );
  });
});

describe('each match starts fresh', () => {
  test('for module variables and globals', async () => {
    const think =
      'if (world.time === 0 && (looks > 0 || globalThis.seen)) throw new Error("stale"); looks++; globalThis.seen = true;';
    expect(await against('bot.ts', botThat(think, { before: 'let looks = 0;' }), '-n 6 -j 1')).toMatchObject({
      faults: 0,
      opponentFaults: 0,
    });
  });

  test('a bot that meddles with what it is given changes nothing for the others', async () => {
    const meddle = `
      for (const planet of world.planets) for (const target of [planet, Object.getPrototypeOf(planet)])
        for (const key of ['ships', 'owner', 'x']) try { Object.defineProperty(target, key, { value: 999 }); } catch {}
      for (const fleet of world.fleets) fleet.ships = 0;
      world.planets.length = world.enemies.length = 0;`;
    const [meddler, idler] = await Promise.all(
      [meddle, ''].map((think) =>
        against('sample', botThat(think, { before: think && 'Math.random = () => 0;' }), '-n 8 -j 1'),
      ),
    );
    expect(meddler.scores).toEqual(idler.scores);
  });

  test('Math.random follows the seed, however it is reached', async () => {
    const source = botThat(
      'if (random() < 0.02 && world.mine[0]) world.send(world.mine[0], world.planets[2 + Math.floor(random() * 11)], 9);',
      {
        before: 'const { random } = Math;',
      },
    );
    const [first, second] = await Promise.all(
      ['-j 1', '-j 3'].map((jobs) => against('sample', source, `-n 30 ${jobs}`)),
    );
    expect(first.scores).toEqual(second.scores);
    expect(new Set(first.scores).size).toBeGreaterThan(2);
  });
});

test('what a bot prints goes to its log, and changes nothing', async () => {
  const noise = 'console.log("SEND 0 1 9", world.planets[0]); process.stdout.write("x"); console.error(big);';
  const before = 'const big = "x".repeat(1e5);';
  const [loud, quiet] = await Promise.all(
    [noise + RUSH, RUSH].map((think) => against('sample', botThat(think, { before }))),
  );
  expect(loud).toMatchObject({ scores: quiet.scores, faults: 0 });

  const { run, read } = workspace({ 'bot.ts': botThat('if (world.time === 0) console.log("home", world.mine[0]);') });
  expect((await run('play bot.ts sample')).stdout).toMatch(/^SCORE: \d+ \d+$/);
  expect(read('game.logs', 'seat1.log')).toMatch(/^\[0\.00 s\] home \{.*owner: 'me', ships: 25/);
});

test.each([
  ['world.planets[1], NaN', /NaN.*ignored/],
  ['world.planets[12], 2.5', /2\.5.*rounded down/],
  ['4, 5', /takes planets.*not numbers/],
  ['world.planets[99], 5', /undefined.*no such planet/],
])('send(home, %s) is counted, with an example', async (rest, example) => {
  const { faults, troubles } = await against(
    'sample',
    botThat(`if (world.time < 0.03) world.send(world.mine[0], ${rest});`),
  );
  expect(faults).toBe(0);
  expect(troubles).toMatchObject([
    { kind: 'bad-orders', times: 8, example: { badOrders: { example: expect.stringMatching(example) } } },
  ]);
});

test('a bot that thinks for 200 ms loses that game time, and the report says so', async () => {
  const think = `if (++looks > 3) return;
    console.log(world.time);
    for (const start = process.cpuUsage(); process.cpuUsage(start).user < 200_000; ) for (let i = 0; i < 1e5; i++) sink += i;
    world.send(world.mine[0], world.planets[12], 1);`;
  const { run, read } = workspace({ 'bot.ts': botThat(think, { before: 'let looks = 0, sink = 0;' }) });
  expect((await run('play bot.ts sample --seed 1')).stderr).toMatch(/3 slow thoughts[\s\S]*seed alone cannot replay/);
  const launches = [...read('game.replay').matchAll(/^(\S+) SEND 1/gm)].map(([, time]) => Number(time));
  expect(launches).toHaveLength(3);
  for (const [index, time] of launches.entries()) expect(time).toBeGreaterThan(0.15 * (index + 1));
});

test('the wall clock follows game time, and still moves within a look', async () => {
  const think = `if (Date.now() - last < 5000) return;
    last = +new Date();
    for (const start = performance.now(); performance.now() - start < 1; );
    world.record('wakes', ++wakes);`;
  const { json, read } = workspace({ 'bot.ts': botThat(think, { before: 'let last = 0, wakes = 0;' }) });
  expect(JSON.parse(read((await json('bot.ts --vs bot.ts -n 1')).folder, 'matches.jsonl')).figures).toEqual({
    wakes: 6,
  });
});

test('a bot that merely waits for a core is not charged', async () => {
  const pause = 'if (world.time === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);';
  const [held, free] = await Promise.all([pause + RUSH, RUSH].map((think) => against('sample', botThat(think))));
  expect(held).toMatchObject({ scores: free.scores, troubles: [] });
});

test('the right bot runs, whatever its path holds', async () => {
  const files = Object.fromEntries(
    ['bot 1', 'bot_1', 'žóga $(x)'].map((name) => [
      `${name}/bot.ts`,
      botThat(`throw new Error(${JSON.stringify(name)});`),
    ]),
  );
  const { opponents } = await workspace(files).json(['sample', '--vs', 'bot 1,bot_1,žóga $(x)/', '-n', '1']);
  for (const { name, troubles } of opponents) expect(troubles[0].example.fault.message).toContain(`Error: ${name}\n`);
});

test('a run plays the version that it started with', async () => {
  const before = 'import { writeFileSync } from "node:fs";';
  const source = botThat('if (world.time === 0) writeFileSync("bot.ts", "broken(");', { before });
  expect(await against('sample', source, '-n 30')).toMatchObject({ matches: 30, faults: 0 });
});

test('a worker that is stuck in a bot ends when the harness is killed', async () => {
  const before = 'import { writeFileSync } from "node:fs";';
  const { run, read, path } = workspace({
    'bot.ts': botThat('writeFileSync("pid", String(process.pid)); for (;;);', { before }),
  });
  const harness = run('bot.ts --vs sample -n 1');
  await expect.poll(() => existsSync(path('pid')) && read('pid'), { timeout: 60_000 }).toBeTruthy();
  harness.kill('SIGKILL');
  await expect.poll(() => isRunning(read('pid')), { timeout: 10_000 }).toBe(false);
});
