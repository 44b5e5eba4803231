import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodedArgument, windowsWord } from './shell.ts';

test.each([
  ['bots/žoga-2', 'bots/žoga-2'],
  ['my bot', '"my bot"'],
  ['C:\\Users\\Žan\\results', '"C:\\Users\\Žan\\results"'],
  ['bot[a=1,b=2]', '"bot[a=1,b=2]"'],
  ['$(x)', 'encoded:+24++28+x+29+'],
  ['%PATH%', 'encoded:+25+PATH+25+'],
])('%j is pasted on Windows as %s', (text, word) => expect(windowsWord(text)).toBe(word));

test('any text reaches the kit unchanged, in a word that no Windows shell acts on', () => {
  const texts = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.constantFrom('encoded:+24+', 'a”;b', 'a\\'));
  fc.assert(
    fc.property(texts, (text) => {
      const word = windowsWord(text);
      expect(word).toMatch(/^([\p{L}\p{N}_./+:-]+|"[^"”$`%!&|<>^\n]+(?<!\\)")$/u);
      expect(decodedArgument(word.replaceAll('"', ''))).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
