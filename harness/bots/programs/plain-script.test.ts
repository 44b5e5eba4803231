import { describe, expect, test } from 'vitest';
import { javaCallOf } from './launch.ts';
import { plainCommands } from './plain-script.ts';

const list = (folder) => (folder === '' ? ['B.java', 'A b.java', '.hidden.java', 'notes.txt'] : []);
const wordsOf = (script) => plainCommands(script, list)?.map(({ file, args }) => [file, ...args]);

describe('a script', () => {
  test.each([
    ['#!/bin/sh\n# Nothing to build.\n', []],
    ['#!/usr/bin/env bash\nexec java -Xss8m Bot "$@"', [['java', '-Xss8m', 'Bot']]],
    ['cd "$(dirname "$0")" && exec node bot.cjs', [['node', 'bot.cjs']]],
    ['javac *.java', [['javac', 'A b.java', 'B.java']]],
    ['javac src/*.java', [['javac', 'src/*.java']]],
    [`python3 './it'\\''s $(x).py' "a b" c\\ d \\\n  ''`, [['python3', "./it's $(x).py", 'a b', 'c d', '']]],
    ['set -e\ngcc a.c\n./a.out', [['gcc', 'a.c'], ['./a.out']]],
    ['gcc a.c && ./a.out', [['gcc', 'a.c'], ['./a.out']]],
  ])('%j is plain', (script, words) => expect(wordsOf(script)).toEqual(words));

  test.each([
    '#!/usr/bin/python3\njava',
    'java Bot 2>log',
    'java Bot | tee log',
    'java Bot &',
    'java $OPTIONS Bot',
    'java "$(cat main)"',
    'java -cp ~/lib Bot',
    'javac {A,B}.java',
    'javac ?.java',
    'java Bot || java Other',
    'cd bin && java Bot',
    'timeout 600 python3 bot.py',
    'PATH=/opt/bin java Bot',
    'gcc a.c\n./a.out',
    'set -e\ngcc a.c && gcc b.c\n./a.out',
    'set -e\nexec java A\njava B',
    'python3 generate.py && javac *.java',
    'java "Bot',
  ])('%j needs a shell', (script) => expect(wordsOf(script)).toBeUndefined());

  test('passes its variables on', () => {
    expect(plainCommands('export A=1 B="x y"\nA=-2.5 exec ./bot', list)[0].env).toEqual({ A: '-2.5', B: 'x y' });
  });
});

test.each([
  ['java Bot', { options: [], classPath: ['.'], mainClass: 'Bot', args: [] }],
  [
    'java -Xmx1g -cp a:b.jar -ea c.D -x',
    { options: ['-Xmx1g', '-ea'], classPath: ['a', 'b.jar'], mainClass: 'c.D', args: ['-x'] },
  ],
  ['java -jar bot.jar', undefined],
  ['java Bot.java', undefined],
  ['python3 bot.py', undefined],
])('the Java call in %j is %j', (script, call) => expect(javaCallOf(plainCommands(script, list)[0])).toEqual(call));
