// What check and pack accept, the contest accepts, and the other way round.

import { readdirSync, rmSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { parseCommand } from '../../sdk/games/spacewar/protocol.ts';
import { textFile } from '../bots/programs/tree.ts';
import { poller, program } from '../testing/programs.ts';
import { botThat, lacks, workspace } from '../testing/workspace.ts';
import { judgeWarnings } from './file-findings.ts';

const igralec = (members = '') => `public class Igralec { // še ni končano 🚀
  ${members}
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) if (in.nextLine().equals("S")) System.out.println(Players.ME.answer);
  }
}`;
const playerData = (answer) => `class PlayerData {} enum Players { ME; String answer = "${answer}", č = "\\\\š"; }`;
const TEAM = { 'bot/Igralec.java': igralec(), 'bot/PlayerData.java': playerData('E') };
const CHECK = 'check bot --time-limit 20000';

describe.skipIf(lacks('javac'))('a Java bot for Batalja', () => {
  const javac = (cwd, options = [], env = {}) =>
    execa('javac', [...options, ...readdirSync(cwd).filter((name) => name.endsWith('.java'))], { cwd, env });

  test('builds with no locale in a home with an accent, and what is packed compiles in ASCII', async () => {
    const { run, path } = workspace(TEAM);
    const { stdout, stderr } = await run('pack bot', { env: { XDG_CACHE_HOME: path('Žan'), LC_ALL: 'C' } });
    expect(stdout, stderr).toContain('Verified');
    const packed = path('bot-submission', 'bataljaspaziale');
    await javac(packed, ['-encoding', 'US-ASCII'], { LC_ALL: 'C' });
    expect(readdirSync(packed)).toContain('Players.class');
  });

  test('plays its source and not its old classes, and needs the source of each', async () => {
    const { run, path, write } = workspace(TEAM);
    await javac(path('bot'), ['-encoding', 'UTF-8']);
    write('bot/PlayerData.java', playerData('Lost'));
    expect(await run(CHECK)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('Lost') });
    rmSync(path('bot/PlayerData.java'));
    expect(await run(CHECK)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('packed bot does not build'),
    });
  });

  test('is refused for a stray file that does not compile', async () => {
    const { run } = workspace({ ...TEAM, 'bot/IgralecOld.java': igralec() });
    expect(await run('pack bot')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('IgralecOld.java:1') });
  });

  test('fails check for what pack refuses', async () => {
    const members = 'void f() throws Exception { Runtime.getRuntime().exec("ls"); }\nclass Žoga {}';
    expect(await workspace({ ...TEAM, 'bot/Igralec.java': igralec(members) }).run(CHECK)).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/Igralec.java:2: system commands[\s\S]*:3: .*Žoga/),
    });
  });
});

describe.skipIf(lacks('sh'))('check finds', () => {
  const SENDER = poller('[ $looks = 1 ] && echo "SEND 0 12 5"');

  test.each([
    ['a run.sh with no #!', program('bot', 'exec sh main.sh', { 'main.sh': SENDER }), /run.sh:1: it has no #! line/],
    [
      'a hidden file that pack leaves out',
      program('bot', poller('', { before: '. ./.rc' }), { '.rc': '' }),
      /packed bot/,
    ],
    [
      'a byte-order mark',
      program('bot', poller('', { status: "printf '\\357\\273\\277STATUS\\nSTATUS\\n'" })),
      /\\ufeffSTATUS.*byte-order/,
    ],
  ])('%s', async (_, files, cause) => {
    expect(await workspace(files).run('check bot')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(cause),
    });
  });
});

test('check fails a TypeScript bot that reads a file which is not packed with it', async () => {
  const bot = botThat('readFileSync("weights.txt");', { before: 'import { readFileSync } from "node:fs";' });
  const { exitCode, stdout } = await workspace({ 'bot.ts': bot, 'weights.txt': '' }).run('check bot.ts');
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: expect.stringContaining('weights.txt') });
});

test("only C's white space parts the words of a Space War command", () => {
  expect(parseCommand('\tSEND\v0\f1 5\r')).toMatchObject({ kind: 'send', ships: 5 });
  for (const space of '\ufeff\u00a0\u1680\u2003\u2028\u202f\u3000')
    for (const line of [`${space}STATUS`, `STATUS${space}`, `SEND 0${space}1 5`, `SEND 0 1 ${space}5`])
      expect(parseCommand(line).kind).toBe('ignored');
});

test.each([
  [{ 'run.sh': 'exec /home/ana/venv/bin/python bot.py' }, /names \/home\/ana/],
  [{ 'bot.py': 'open("Weights.json")', 'weights.json': '' }, /names Weights.json, but the file is weights.json/],
])("%j may fail on the judge's machine", (files, text) => {
  const tree = new Map(Object.entries(files).map(([path, content]) => [path, textFile(content)]));
  expect(judgeWarnings(tree)).toEqual([{ level: 'warning', text: expect.stringMatching(text) }]);
});
