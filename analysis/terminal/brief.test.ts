import { expect, test } from 'vitest';
import { briefCause, wrapped } from './brief.ts';

const crash = (...log) => ['It exited', 'Its last output:', ...log.map((line) => `| ${line}`)].join('\n');

test.each([
  [
    crash('Exception in thread "main" java.lang.ArithmeticException: / by zero', '\tat Player.think(Player.java:9)'),
    'It exited: ArithmeticException: / by zero (Player.java:9)',
  ],
  [crash('  File "bot.py", line 2', '    raise KeyError(1)', 'KeyError: 1'), 'It exited: KeyError: 1'],
  [crash('thinking', 'out of cheese'), 'It exited: out of cheese'],
  ['At turn 1: Error: oops\n  at bot.ts:3:7', 'At turn 1: Error: oops (bot.ts:3)'],
  ["does not build:\nA.java:3: error: ';' expected\n  int a\n1 error", "does not build: A.java:3: error: ';' expected"],
  ['breaks the rules:\n  lib.jar: jars are not allowed', 'breaks the rules: lib.jar: jars are not allowed'],
])('a failure is told by its cause (%#)', (text, brief) => {
  expect(briefCause(text)).toBe(brief);
});

test('a long line is broken, and cut only past its last line', () => {
  expect(wrapped('one two three abcdefghij', 7, 4)).toEqual(['one two', 'three', 'abcdefg', 'hij']);
  expect(wrapped('one two three four', 7, 2)).toEqual(['one two', 'three…']);
});
