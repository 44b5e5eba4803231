import fc from 'fast-check';

/** Set FUZZ_RUNS and FUZZ_SEED for a longer pass, or another one. */
export const fuzzing = (usualRuns: number): fc.Parameters<unknown> => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? usualRuns),
});

const AWKWARD = [
  ...[
    '',
    ' ',
    '\n',
    '\r',
    '\0',
    '\ufeff',
    '0',
    '1',
    '2',
    '-1',
    '0.5',
    '1e999',
    '1e-999',
    'NaN',
    '2147483648',
    '999999',
    '9'.repeat(400),
  ],
  ...[
    'null',
    'true',
    '[]',
    '{}',
    '""',
    '"x"',
    '__proto__',
    'constructor',
    'red',
    'cyan',
    'P',
    'F',
    'R',
    'L',
    'S',
    'E',
    'SEND',
    'END',
  ],
];

/** A sound text with a few of its words or lines replaced, dropped, repeated or cut off. */
export function mutationsOf(text: string): fc.Arbitrary<string> {
  const edit = fc.record({
    kind: fc.constantFrom('word', 'word', 'word', 'swap', 'drop', 'repeat', 'cut'),
    at: fc.noBias(fc.nat()),
    from: fc.noBias(fc.nat()),
    word: fc.noBias(fc.constantFrom(...AWKWARD)),
  });
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((mutated, { kind, at, from, word }) => {
      if (kind === 'cut') return mutated.slice(0, at % (mutated.length + 1));
      const isOfWords = kind === 'word' || kind === 'swap';
      const parts = mutated.split(isOfWords ? /("[^"\n]*"|[\w.+-]+)/ : /([^\n]*\n)/);
      const pick = (number: number): number => 2 * (number % Math.max(1, parts.length >> 1)) + 1;
      const other = parts[pick(from)] ?? '';
      parts[pick(at)] = { word, swap: other, drop: '', repeat: other + (parts[pick(at)] ?? '') }[kind];
      return parts.join('');
    }, text),
  );
}
