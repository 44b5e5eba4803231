import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readTree, textFile } from '../bots/programs/tree.ts';
import { formatZip, readZip } from '../bots/programs/zip.ts';
import { poller, program, VIRTUAL } from '../testing/programs.ts';
import { botThat, lacks, workspace } from '../testing/workspace.ts';
import { withExec } from './program-files.ts';

const TOOLS = { ts: [], java: ['javac'], cpp: ['g++'], python: ['python3'] };
const SENDER = poller('[ $looks = 1 ] && echo "SEND 0 12 5"');

describe.each(Object.entries(TOOLS))('the %s starter', (lang, tools) => {
  test.skipIf(lacks(...tools))('goes from new through a batch to a zip that plays', async () => {
    const { run, json, path } = workspace();
    await run(`new bot --lang ${lang}`);
    expect((await json('bot --vs sample -n 4 --seed 1')).opponents[0]).toMatchObject({ wins: 4, faults: 0 });
    expect(await json('check bot')).toMatchObject({ passed: true });
    expect((await run('pack bot')).stdout).toMatch(/Verified[\s\S]*written report/);
    const zip = await readZip(path('bot-submission.zip'));
    expect(['run.sh', 'compile.sh'].map((name) => zip.get(name).executable)).toEqual([true, true]);
    expect((await json('bot-submission.zip --vs sample -n 2 --seed 1 --clock virtual')).opponents[0]).toMatchObject({
      wins: 2,
      faults: 0,
    });
  });
});

const PRINTS_TIME = {
  java: ['Bot.java', 'static void think() {', 'System.err.println(now);'],
  cpp: ['bot.cpp', 'void think() {', 'std::cerr << now << std::endl;'],
  python: ['bot.py', 'def think():', '\n    print(now, file=sys.stderr, flush=True)'],
};

describe.each(Object.entries(PRINTS_TIME))('the %s starter', (lang, [file, opening, print]) => {
  test.skipIf(lacks(...TOOLS[lang]))("keeps the judge's time", async () => {
    const { run, read, write } = workspace();
    await run(`new bot --lang ${lang}`);
    write(`bot/${file}`, read('bot', file).replace(opening, opening + print));
    await run('play bot sample --seed 1');
    const lastTime = Number(read('game.logs', 'seat1.log').trim().split(' ').at(-1));
    expect(Math.abs(lastTime - Number(read('game.replay').match(/(\S+) END/)[1]))).toBeLessThan(0.1);
  });
});

test('new never overwrites', async () => {
  const { run, read } = workspace({ 'bot/bot.ts': 'mine' });
  expect(await run('new bot')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('already exists') });
  expect(read('bot/bot.ts')).toBe('mine');
});

describe('pack', () => {
  test('gives the same bytes at any time and in any time zone', async () => {
    const { run, path } = workspace({
      'bot/bot.ts': botThat('help(world);', { before: 'import { help } from "./help.ts";' }),
      'bot/help.ts': 'export const help = () => {};',
    });
    await run('pack bot -o a.zip', { env: { TZ: 'Asia/Tokyo' } });
    utimesSync(path('bot/bot.ts'), 1, 1);
    await run('pack bot -o b.zip', { env: { TZ: 'America/Lima' } });
    expect(readFileSync(path('a.zip')).equals(readFileSync(path('b.zip')))).toBe(true);
    expect([...(await readZip(path('a.zip'))).keys()]).toEqual([
      'bot.cjs',
      'bundle.js',
      'compile.sh',
      'polyfills.cjs',
      'run.sh',
      'src/bot.ts',
      'src/help.ts',
      'sw-bench.cjs',
    ]);
  });

  test("keeps a packed bot's printing out of the protocol", async () => {
    const think = 'console.log("SEND 0 1 9"); process.stdout.write("STATUS?\\n");';
    const { run, read } = workspace({ 'bot.ts': botThat(think, { before: 'console.log("hello");' }) });
    await run('pack bot.ts');
    expect((await run('play bot-submission.zip sample --clock virtual')).stderr).not.toMatch(/bad order|fault/);
    expect(read('game.logs', 'seat1.log')).toMatch(/hello\n.*SEND 0 1 9\n.*STATUS\?/);
    expect(read('game.replay')).not.toMatch(/SEND 1/);
  });

  test('mends scripts from Windows, and leaves clutter out', async () => {
    const files = {
      'run.sh': 'sh main.sh\r\n',
      'main.sh': SENDER,
      'compile.sh': 'cp /bin/sh built\r\n',
      built: '\0old',
      'data.bin': '\0\r\n',
    };
    const clutter = { '.env': 'SECRET=1', '.git/HEAD': '', 'debug.log': '', 'main.sh~': '', 'game.replay': '' };
    const { run, path } = workspace(program('bot', '', { ...files, ...clutter }));
    expect((await run('check bot')).stdout).toMatch(/CRLF[\s\S]*not executable[\s\S]*exec/);
    await run('pack bot');
    const zip = await readZip(path('bot-submission.zip'));
    expect([...zip.keys()]).toEqual(['compile.sh', 'data.bin', 'main.sh', 'run.sh', 'sw-bench.json']);
    expect(zip.get('run.sh')).toEqual({ bytes: Buffer.from('#!/bin/sh\nexec sh main.sh\n'), executable: true });
    expect(zip.get('data.bin').bytes.toString()).toBe('\0\r\n');
  });

  test("into a folder replaces an earlier submission's files, and nobody else's", async () => {
    const { run, path, write } = workspace({
      'bot/bot.ts': botThat('help();', { before: 'import { help } from "./old help.ts";' }),
      'bot/old help.ts': 'export const help = () => {};',
    });
    const pack = 'pack bot --unzipped -o out';
    await run(statSync(process.execPath).size > 2 ** 25 ? `${pack} --with-node` : pack);
    write('bot/bot.ts', botThat(''));
    write('out/src/notes.txt', 'mine');
    expect(await run(pack)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('holds src/notes.txt') });
    rmSync(path('out/src/notes.txt'));
    expect((await run(pack)).exitCode).toBe(0);
    expect([...readTree(path('out')).keys()].sort()).toEqual([
      'bot.cjs',
      'bundle.js',
      'compile.sh',
      'polyfills.cjs',
      'run.sh',
      'src/bot.ts',
      'sw-bench.cjs',
    ]);
  });

  test('a stored version does not overwrite the bot', async () => {
    const { run, read, write } = workspace(program('bot', SENDER));
    await run('bot --vs sample -n 1');
    write('bot/run.sh', poller());
    expect((await run('pack bot@prev --unzipped -o bot')).stderr).toContain('bot is the bot itself');
    expect(read('bot/run.sh')).toBe(poller());
  });

  test.each(['spacewar', 'batalja'])(
    'gives the place in the source of a crash in the first think (%s)',
    async (game) => {
      const { stderr } = await workspace({ 'bot.ts': botThat('throw new Error("oops");') }).run(
        `pack bot.ts --game ${game}`,
      );
      expect(stderr).toMatch(/nothing was written[\s\S]*oops\s+at bot\.ts:4/);
      expect(stderr).not.toContain('bundle.js');
    },
  );

  test('writes nothing for a bot that does not play', async () => {
    const { run, folder } = workspace({ 'bot.ts': botThat('if (world.time > 1) throw new Error("oops");') });
    expect(await run('pack bot.ts')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/nothing was written[\s\S]*oops/),
    });
    expect(readdirSync(folder)).toEqual(['bot.ts']);
  });

  test.each([
    ['java Bot', 'exec java Bot'],
    ['cd bin && LANG=C ./bot 2>&1\n# done', 'cd bin && LANG=C exec ./bot 2>&1\n# done'],
    ['exec 2>log\n./bot', 'exec 2>log\nexec ./bot'],
    ['./bot\nexit 0', 'exec ./bot\nexit 0'],
    ['time ./bot', undefined],
    ['exec ./bot', undefined],
    ['./bot | tee log', undefined],
    ['while :; do\n./bot\ndone', undefined],
    ['java \\\n  Bot', undefined],
    ['#!/usr/bin/python3\nmain()', undefined],
  ])('makes %j into %j', (script, mended) => {
    expect(withExec(script)).toBe(mended ?? script);
  });
});

describe('a zip', () => {
  const zipOf = (files) => formatZip(new Map(Object.entries(files).map(([path, text]) => [path, textFile(text)])));

  test.skipIf(lacks('sh'))('with an enclosing folder is read', async () => {
    const zip = zipOf({
      'bot/run.sh': SENDER,
      'bot/sw-bench.json': VIRTUAL,
      '__MACOSX/bot/._run.sh': '',
      'report.pdf': '',
    });
    expect((await workspace({ 'bot.zip': zip }).run('check bot.zip')).stdout).toMatch(
      /1 fleets? sent[\s\S]*inside the folder bot\//,
    );
  });

  test('is refused if a path escapes, it is too large, or it is no zip', async () => {
    const climbing = Buffer.from(
      zipOf({ 'run.sh': SENDER, 'xx/evil': '' }).toString('latin1').replaceAll('xx/', '../'),
      'latin1',
    );
    const bomb = zipOf({ 'run.sh': SENDER });
    bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24);
    const { run, path } = workspace({
      'climbing.zip': climbing,
      'linked.zip': zipSync({ link: [Buffer.from('/etc'), { os: 3, attrs: 0o120777 << 16 }] }),
      'bomb.zip': bomb,
      'text.zip': 'hello',
    });
    const causes = {
      climbing: /escapes its folder/,
      linked: /symbolic link/,
      bomb: /over the limit.*256 MB/,
      text: /not a readable zip/,
    };
    for (const [name, cause] of Object.entries(causes))
      expect(await run(`${name}.zip`)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(cause) });
    expect(existsSync(path('..', 'evil'))).toBe(false);
  });
});

describe('check explains', () => {
  test.each([
    ['debug text on stdout', poller('echo "thinking hard"'), 1, /"thinking hard" was ignored.*stderr/],
    ['ignored orders', poller('echo "SEND 0 1 0.5"'), 1, /"SEND 0 1 0.5" was ignored.*leading whole number/],
    ['a slow start', poller('', { before: 'sleep 0.8' }), 0, /Slow start/],
  ])('%s', async (_, run, exitCode, explanation) => {
    expect(await workspace(program('bot', run)).run('check bot')).toMatchObject({
      exitCode,
      stdout: expect.stringMatching(explanation),
    });
  });

  test.skipIf(lacks('python3'))('not flushing, on the real clock', async () => {
    const { run } = workspace({ 'bot.py': 'import sys\nprint("STATUS")\nsys.stdin.read()' });
    expect(await run('check bot.py', { env: { PYTHONUNBUFFERED: '' } })).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/flush/),
    });
  });
});
