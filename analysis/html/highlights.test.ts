import { expect, test } from 'vitest';
import { Highlights } from './highlights.ts';

test('highlights go by score, spread equal scores over the pairings, and name no match twice', () => {
  const highlights = new Highlights();
  const scores = [
    [100, 100, 100, 100],
    [0, 0, 0, 100],
    [60, 0, 30, 100],
  ];
  for (const [pairing, list] of scores.entries())
    for (const [match, score] of list.entries()) highlights.add({ pairing, match, score, ticks: 10 * pairing + match });
  const named = (records) => records.map(({ pairing, match }) => `${pairing}.${match}`);
  expect(named(highlights.worst())).toEqual(['1.0', '2.1', '1.1']);
  expect(named(highlights.best())).toEqual(['0.0', '1.3', '2.3']);

  const one = new Highlights();
  one.add({ pairing: 0, match: 0, score: 50, ticks: 1 });
  expect([one.worst().length, one.best().length]).toEqual([1, 0]);
});

test.each([
  [100, 0, 3],
  [0, 3, 0],
])('scores that are all %i give %i worst and %i best matches', (score, worst, best) => {
  const highlights = new Highlights();
  for (let match = 0; match < 8; match++) highlights.add({ pairing: 0, match, score, ticks: match });
  expect([highlights.worst().length, highlights.best().length]).toEqual([worst, best]);
});
