import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workspace } from '../../testing/workspace.ts';
import { codeOf } from '../code.ts';
import { locateBot } from '../locate.ts';
import { programOf } from './snapshot.ts';
import { textFile } from './tree.ts';
import { formatZip, readZip } from './zip.ts';

const MAIN = 'class X { public static void main(String[] args) { new File("weights.txt"); } }';
const treeFrom = (files) => new Map(Object.entries(files).map(([path, text]) => [path, textFile(text)]));
const ownFiles = ({ files }) => files.map(({ path }) => path).filter((path) => !path.endsWith('.sh'));
const read = (path) => codeOf(locateBot(path));

describe.each(['', 'project/'])('a project in %j', (top) => {
  const clean = programOf(treeFrom({ 'Igralec.java': MAIN, 'weights.txt': '1' }), 'clean');

  test.each([
    ['IntelliJ', 'src', { 'out/production/bot/Igralec.class': '\0', '.idea/misc.xml': '', 'bot.iml': '' }],
    ['Eclipse', 'src', { 'bin/Igralec.class': '\0', '.classpath': '', '.project': '' }],
    ['NetBeans', 'src', { 'build/classes/Igralec.class': '\0', 'dist/bot.jar': '\0', 'build.xml': '' }],
    ['Maven', 'src/main/java', { 'target/classes/Igralec.class': '\0', 'src/test/java/Test.java': '', 'pom.xml': '' }],
    ['a Mac', 'src', { 'src/._Igralec.java': '\0', '__MACOSX/src/._Igralec.java': '\0', 'src/.DS_Store': '\0' }],
    ['this kit', 'src', { 'bot-submission/bataljaspaziale/Igralec.java': MAIN, 'game.logs/seat1.log': '' }],
  ])('from %s is the same bot as its sources, as a folder or a zip', async (_, sources, others) => {
    const project = Object.entries({ [`${sources}/Igralec.java`]: MAIN, 'weights.txt': '1', ...others });
    const files = (folder) => Object.fromEntries(project.map(([path, text]) => [folder + top + path, text]));
    const { path } = workspace({ ...files('bot/'), 'bot.zip': formatZip(treeFrom(files(''))) });
    for (const name of ['bot', 'bot.zip']) expect((await read(path(name))).hash).toBe(clean.hash);
  });
});

test.each([
  [{ 'x-submission/bataljaspaziale/Igralec.java': MAIN }, 'Igralec.java'],
  [{ 'Player.java': MAIN, 'Igralec.java': 'class Igralec {}' }, 'Player.java'],
  [{ 'Player.java': MAIN, 'Igralec.class': '\0' }, 'Player.java'],
  [{ 'Igralec.class': '\0', 'src/Igralec.java': MAIN }, 'Igralec.java'],
  [{ 'run.sh': '', 'src/Player.java': MAIN }, 'run.sh'],
  [{ 'a/mine.py': 'import hyökkäys', 'a/hyökkäys.py': '' }, 'mine.py'],
  [{ 'src/Mine.java': MAIN, 'src/Planet.java': '' }, 'Mine.java'],
])('%j starts from %s', (files, entry) => expect(programOf(treeFrom(files), 'bot').entry).toBe(entry));

test.each([
  [{ 'v1/Igralec.java': MAIN, 'v2/src/Igralec.java': MAIN }, /more than one bot \(v1, v2\/src\)/],
  [{ 'a.py': '', 'b.py': '' }, /more than one bot/],
  [{ 'report.pdf': '\0' }, /holds no bot/],
])('%j is refused', (files, cause) => expect(() => programOf(treeFrom(files), 'bot')).toThrow(cause));

test("a bot's hash and run bits do not depend on the file system's", () => {
  const tree = treeFrom({
    'run.sh': '#!/bin/sh\n./helper',
    helper: 'true',
    'bot.py': '',
    'a.bin': '\0',
    b: '\x7fELF\0',
  });
  const [none, all] = [false, true].map((executable) =>
    programOf(new Map([...tree].map(([path, file]) => [path, { ...file, executable }])), 'bot'),
  );
  expect(none.hash).toBe(all.hash);
  expect(all.files.filter((file) => file.executable).map(({ path }) => path)).toEqual(['b', 'helper', 'run.sh']);
});

test.each([
  ["Linux's zip", Buffer.from('hyökkäys.py'), 'hyökkäys.py'],
  ["macOS's Finder", Buffer.from('hyökkäys.py'.normalize('NFD')), 'hyökkäys.py'],
  ['Explorer in Finland', Buffer.from('hy\x94kk\x84ys.py', 'latin1'), 'hyökkäys.py'],
  ['Explorer in Slovenia', Buffer.from('mo\x9f_\xe7\xa7.py', 'latin1'), 'moč_šž.py'],
  ['PowerShell', Buffer.from('bot\\š.py'), 'bot/š.py'],
])('a name from %s is read', async (_, bytes, name) => {
  const placeholder = '@'.repeat(bytes.length);
  const zip = Buffer.from(zipSync({ [placeholder]: Buffer.from('') })).toString('latin1');
  const { path } = workspace({ 'a.zip': Buffer.from(zip.replaceAll(placeholder, bytes.toString('latin1')), 'latin1') });
  expect([...(await readZip(path('a.zip'))).keys()]).toEqual([name]);
});

test('a zip for a judge that runs scripts is told which it lacks', async () => {
  const { path } = workspace({ 'bot.zip': formatZip(treeFrom({ 'bot.py': '' })) });
  expect((await read(path('bot.zip'))).mended).toEqual(['it has no run.sh', 'it has no compile.sh']);
});

describe('a lone source file', () => {
  test('brings the files that it names, and no others', async () => {
    const named = [
      '.rates',
      'data/a.txt',
      'helper.py',
      'map_7.txt',
      'opening book.csv',
      'table3.bin',
      'weights.v2.json',
    ];
    const source = `import helper\nopen("weights.v2.json"); open('opening book.csv'); open(".rates"); open("data/a.txt")
open(f"map_{n}.txt"); open("table" + str(n) + ".bin"); os.environ.env`;
    const others = ['.env', 'diary.txt', 'other.py', 'weights.v1.json'];
    const { path } = workspace({
      ...Object.fromEntries([...named, ...others].map((name) => [name, ''])),
      'bot.py': source,
    });
    expect(ownFiles(await read(path('bot.py')))).toEqual([...named, 'bot.py'].sort());
  });

  test('in Java brings the files that declare its classes', async () => {
    const { path } = workspace({
      'Mine.java': 'class Mine { Players p; Planet q; /* Old */ } class Planet {}',
      'PlayerData.java': 'class PlayerData {} enum Players {}',
      'Players.class': '\0',
      'Old.java': 'class Old {} class Planet {}',
    });
    expect(ownFiles(await read(path('Mine.java')))).toEqual(['Mine.java', 'PlayerData.java']);
  });
});
