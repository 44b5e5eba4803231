import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortNames } from './short-names.ts';

test.each([
  ['up/a/bot1 up/b/bot1', 'up/a/bot1 up/b/bot1'],
  ['up/GarbageCollectors/bot1 up/Owls/bot1 champion', 'GarbageCollectors Owls champion'],
  ['up\\GarbageCollectors\\bot1 up\\Owls\\bot1', 'GarbageCollectors Owls'],
  ['uploads/2024/Owls/bot1 uploads/2024/Owls/bot2 uploads/2024/Cats/bot1', 'Owls/bot1 Owls/bot2 Cats'],
  ['/home/ana/course/mybot/run.sh sample', 'mybot sample'],
  ['/home/ana/course/old/mybot mybot', 'old mybot'],
  ['up/Owls/bot1+up/Cats/bot1 up/Bees/bot1', 'Owls+Cats Bees'],
  ['mybot[reserve=1,reach=20] mybot[reserve=2,reach=20] mybot', 'mybot[reserve=1] mybot[reserve=2] mybot'],
  ['the-very-long-team-name-1 the-very-long-team-name-2', 'the-ve…team-name-1 the-ve…team-name-2'],
  ['ana-novak-first-homework bor-kos-first-homework', 'ana-novak-first-h… bor-kos-first-hom…'],
])('%s', (names, short) => {
  expect(shortNames(names.split(' '), 18)).toEqual(short.split(' '));
});

test('different names stay different, and fit', () => {
  const part = fc.constantFrom('up', '/', '/', '\\', '+', 'bot1', 'GarbageCollectors', 'x', '[a=1]', '😀');
  const name = fc.array(part, { minLength: 1, maxLength: 8 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 14 }), (names) => {
      const short = shortNames(names, 18);
      expect(new Set(short).size).toBe(names.length);
      for (const each of short) expect([...each].length).toBeLessThanOrEqual(18);
    }),
    { seed: 1, numRuns: 300 },
  );
});
