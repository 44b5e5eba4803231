import { expect, test } from 'vitest';
import { botHighlights, tournamentHighlights } from './highlights.ts';

/** Takes the scores by pairing, and gives each gallery's matches as `pairing.match`. */
function picked(highlights, scores) {
  for (const [pairing, list] of scores.entries())
    for (const [match, score] of list.entries()) highlights.add({ pairing, match, score, ticks: 10 * pairing + match });
  return highlights.galleries().map(({ records }) => records.map(({ pairing, match }) => `${pairing}.${match}`));
}

test('highlights go by score, spread equal scores over the pairings, and name no match twice', () => {
  const scores = [
    [100, 100, 100, 100],
    [0, 0, 0, 100],
    [60, 0, 30, 100],
  ];
  expect(picked(botHighlights(), scores)).toEqual([
    ['1.0', '2.1', '1.1'],
    ['0.0', '1.3', '2.3'],
  ]);
  expect(picked(botHighlights(), [[50]])).toEqual([['0.0'], []]);
});

test.each([
  [100, 0, 3],
  [0, 3, 0],
])('scores that are all %i give %i worst and %i best matches', (score, worst, best) => {
  expect(picked(botHighlights(), [Array(8).fill(score)]).map(({ length }) => length)).toEqual([worst, best]);
});

test("a tournament's highlights do not depend on which bot of a pairing comes first", () => {
  const ratings = Object.entries({ a: 200, b: 0, c: -200 }).map(([name, rating]) => ({ name, rating }));
  const scores = [
    [100, 55, 20],
    [100, 100, 0],
    [90, 70, 100],
  ];
  const pairings = ['ab', 'ac', 'bc'].map(([bot, name]) => ({ bot, name }));
  const turned = pairings.map(({ bot, name }) => ({ bot: name, name: bot }));
  const expected = [
    ['0.1', '2.1', '1.1'],
    ['1.2', '0.2'],
  ];
  expect(picked(tournamentHighlights({ ratings, pairings }), scores)).toEqual(expected);
  const theirScores = scores.map((list) => list.map((score) => 100 - score));
  expect(picked(tournamentHighlights({ ratings, pairings: turned }), theirScores)).toEqual(expected);
});
