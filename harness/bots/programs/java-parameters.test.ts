import { expect, test } from 'vitest';
import { kitPath } from '../../system/kit.ts';
import { javaParameters } from './java-parameters.ts';
import { readTree, textFile } from './tree.ts';

const sdk = readTree(kitPath('bots', 'starters', 'batalja', 'java'));
const declaredBy = (source, files = sdk) => javaParameters(new Map(files).set('Mine.java', textFile(source)), 'bot');

test('parameters are read from their calls, however those are laid out', () => {
  const source = `// č parameter("commented", 1, 0, 2)\r
    double a = parameter("a", -.5, -1e1, 2.0f), other = settings.parameter("other");\r
    static int b = Bot . wholeParameter( /* ships */ "b",\r\n 1_000, 0, 2000 );\r
    String text = "parameter(1)"; double parameter(int x) { return parameter("c", 1, 0, 4); }`;
  expect(declaredBy(source)).toEqual({
    a: { value: -0.5, min: -10, max: 2 },
    b: { value: 1000, min: 0, max: 2000, whole: true },
    c: { value: 1, min: 0, max: 4 },
  });
});

test('a bot that is not on the SDK may have a method of that name', () => {
  expect(declaredBy('int x = parameter(1);', new Map())).toEqual({});
});

test.each([
  ['\nx = parameter("a", START, 0, 4);', /^Mine.java:2 in bot: write out the name and the three numbers/],
  ['x = wholeParameter("a", 010, 0, 40);', /write out/],
  ['x = parameter("a", 5, 0, 4);', /^Mine.java:1 in bot: the parameter a needs a value from its min to its max/],
  ['x = parameter("a b", 1, 0, 4);', /needs a name of letters/],
  ['x = parameter("a", 1, 0, 4);\ny = parameter("a", 2, 0, 4);', /:2 in bot: .*declared twice/],
])('%j is refused', (source, cause) => {
  expect(() => declaredBy(source)).toThrow(cause);
});

test('only the files that javac compiles declare parameters', () => {
  const files = new Map([...sdk, ...[...sdk].map(([path, file]) => [`backup/${path}`, file])]);
  for (const name of ['old', 'util', 'lib'])
    files.set(`${name}/Part.java`, textFile(`x = Bot.parameter("${name}", 1, 0, 4);`));
  files.set('old/Mine.java', textFile('x = parameter("a", 2, 0, 4);'));
  const source = 'import util.*;\nx = parameter("a", 1, 0, 4) + old.ships;';
  expect(Object.keys(declaredBy(source, files))).toEqual(['a', 'util']);
  expect(declaredBy(source, files).a.value).toBe(1);
  files.set('compile.sh', textFile('javac -d . *.java ./lib/*.java'));
  expect(Object.keys(declaredBy(source, files))).toEqual(['a', 'lib', 'util']);
});
