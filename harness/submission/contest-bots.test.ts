import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { gameById } from '../../sdk/games/index.ts';
import { textFile } from '../bots/programs/tree.ts';
import { turnTaker } from '../testing/programs.ts';
import { botThat, lacks, workspace } from '../testing/workspace.ts';
import { breachesIn } from './submission-files.ts';

const freshReader = (name) => `import java.io.*;
public class ${name} { // čaka na ukaz
  public static void main(String[] args) throws IOException {
    while (true) {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
      while (!in.readLine().equals("S"));
      System.out.println("E");
    }
  }
}`;

describe.skipIf(lacks('javac'))('a Java bot', () => {
  test.each([
    ['Igralec', 'batalja'],
    ['Player', 'batalja-2024'],
  ])('in %s.java that opens a new reader every turn plays %s, from source or classes', async (name, game) => {
    const { json, folder } = workspace({
      [`source/${name}.java`]: freshReader(name),
      [`saved/${name}.java`]: `\ufeff${freshReader(name)}`,
    });
    await execa('javac', ['-encoding', 'UTF-8', '-d', 'classes', `source/${name}.java`], { cwd: folder });
    const report = await json('source --vs classes,saved -n 1 --time-limit 20000');
    expect(report).toMatchObject({ game, opponents: [{ faults: 0, opponentFaults: 0 }, { faults: 0 }] });
  });

  test.each([
    ['batalja', 'Igralec.java'],
    ['batalja-2v2', 'Player.java'],
  ])('goes from new to the folder that %s wants', async (game, file) => {
    const { run, json, path } = workspace();
    await run(`new bot --lang java --game ${game}`);
    expect(await json('bot --vs sample -n 2 --seed 1 --time-limit 20000')).toMatchObject({
      game,
      opponents: [{ faults: 0 }],
    });
    expect((await run('pack bot')).stdout).toContain('Verified');
    const packed = readdirSync(path('bot-submission', 'bataljaspaziale'));
    expect(packed).toContain(file);
    expect(packed.filter((name) => !name.endsWith('.java'))).toEqual([]);
    expect((await run('check bot-submission --time-limit 20000')).exitCode).toBe(0);
  });

  test('is packed without its backups, over a submission that was compiled', async () => {
    const { run, path, read, write } = workspace();
    await run('new bot --lang java --game batalja');
    const sources = readdirSync(path('bot')).filter((name) => name.endsWith('.java'));
    for (const name of sources) write(`bot/backup/${name}`, read('bot', name));
    write('bot/backup/lib.jar', '\0');
    write('bot/maps/Old.java', 'import java.net.Socket;');
    write('bot/maps/one.txt', '1');
    write('bot/Data.java', 'class Data { String file = "maps/one.txt"; }');
    const packed = 'bot-submission/bataljaspaziale';
    for (const name of ['Igralec.java', 'Bot$X.class']) write(`${packed}/${name}`, '\0');
    const { exitCode, stderr } = await run('pack bot');
    expect(exitCode, stderr).toBe(0);
    expect(readdirSync(path(packed)).sort()).toEqual([...sources, 'Data.java', 'maps'].sort());
    expect(readdirSync(path(packed, 'maps'))).toEqual(['one.txt']);
  });
});

test('pack names the file and line of each thing that the rules forbid', async () => {
  const source =
    'package a.b;\nimport java.net.Socket;\nclass Igralec { void f() {\nRuntime.getRuntime().exec("ls");\nnew File("../other/x"); } }';
  const { stderr, exitCode } = await workspace({ 'bot/Igralec.java': source, 'bot/lib.jar': '\0' }).run('pack bot');
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(
    /Igralec\.java:1: packages[\s\S]*:2: the network[\s\S]*:4: system commands[\s\S]*:5: files outside[\s\S]*lib\.jar: jars/,
  );
});

test('comments, text, and files in its own folder break no rule', () => {
  const source = `// package x; java.net
    /* new ProcessBuilder() */ class A { String s = "java.net"; long m = Runtime.getRuntime().freeMemory();
    Object log = new FileWriter("log.txt"), other = new File(folder + "/log.txt"), dots = "...",
    map = A.class.getResourceAsStream("/map.txt"), in = new FileReader("/dev/stdin"); }`;
  expect(breachesIn(new Map([['A.java', textFile(source)]]), gameById('batalja'))).toEqual([]);
});

test.each([
  ['batalja', 'Igralec'],
  ['batalja-2v2', 'Player'],
])('a TypeScript bot packed for %s plays the identical game over pipes', async (game, executable) => {
  const { run, read, path } = workspace();
  await run(`new bot --game ${game}`);
  expect((await run('pack bot -o packed')).stdout).toMatch(/accepts only Java/);
  expect(readdirSync(path('packed'))).toContain(executable);
  for (const bot of ['bot', 'packed']) await run(`play ${bot} expand --seed 3 --time-limit 20000 -f ${bot}.log`);
  expect(read('packed.log').replaceAll('packed', 'bot') === read('bot.log')).toBe(true);
  expect(read('bot.log')).toMatch(/^R \d+/m);
});

describe('teams', () => {
  const files = { 'a/Player': turnTaker(), 'b.ts': botThat('') };

  test('play seats four bots as the engine does, and can write the log to a pipe', async () => {
    const { stdout } = await workspace(files).run('play a b.ts expand sample -f - --time-limit 20000');
    expect(stdout).toMatch(/^U 200 200\nC a green 0\nC expand blue 1\nC b\.ts yellow 0\nC sample cyan 1\nP 0 /);
  });

  test('a bot teams with a copy of itself unless --ally names another', async () => {
    const { json } = workspace(files);
    const wins = async (ally) =>
      (await json(`b.ts --vs b.ts --game batalja-2v2 -n 4 --seed 1${ally}`)).opponents[0].wins;
    expect([await wins(''), await wins(' --ally expand')]).toEqual([0, 4]);
  });

  test.each([
    'sample --ally expand',
    'sample --time-limit 50',
    'sample --game batalja --clock 10x',
    'play sample sample sample',
  ])('%s is refused', async (words) => {
    expect((await workspace().run(words)).exitCode).toBe(2);
  });
});
