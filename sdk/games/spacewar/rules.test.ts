import fc from 'fast-check';
import { mean, standardDeviation } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import sample from '../../../bots/sample/bot.ts';
import { Random } from '../../random.ts';
import { play } from '../../testing/play.ts';
import { spacewar } from './index.ts';
import { generateMap } from './maps.ts';
import { rules } from './rules.ts';

function landOneCraft(planet, player) {
  if (planet.owner === player) planet.ships++;
  else if (--planet.ships < 0) Object.assign(planet, { owner: player, ships: 1 });
  else if (planet.ships < 1) Object.assign(planet, { owner: 0, ships: 0 });
}

test('landing many crafts at once is landing them one at a time', () => {
  const landing = fc.tuple(
    fc.integer({ min: 0, max: 2 }),
    fc.nat(80),
    fc.integer({ min: 1, max: 2 }),
    fc.integer({ min: 1, max: 30 }),
  );
  const agrees = ([owner, quarters, player, crafts]) => {
    const together = { owner, ships: owner === 0 ? quarters >> 2 : quarters / 4 };
    const apart = { ...together };
    rules.land(together, player, crafts);
    for (let craft = 0; craft < crafts; craft++) landOneCraft(apart, player);
    expect(together).toEqual(apart);
  };
  fc.assert(fc.property(landing, agrees), { seed: 1, numRuns: 2000 });
});

test.each([
  [999, 1, 99],
  [1, 999, 1],
  [5, 0, 100],
  [2, 1, 66],
  [3, 1, 75],
  [501, 500, 50],
  [0, 0, 50],
])('%i crafts against %i scores %i', (ours, theirs, score) => {
  expect(rules.score(ours, theirs)).toBe(score);
});

describe("the judge's own statistics hold", () => {
  test('for maps', () => {
    const maps = Array.from({ length: 3000 }, (_, seed) => generateMap(new Random(seed)));
    const paired = maps.flatMap((map) => map.slice(2, 12));
    expect(Math.abs(mean(paired.map(({ size }) => size)) - 3.92)).toBeLessThan(0.04);
    expect(Math.abs(mean(paired.map(({ ships }) => ships)) - 9.15)).toBeLessThan(0.2);
    expect(Math.abs(mean(paired.map(({ x }) => Math.abs(x))) - 16.9)).toBeLessThan(0.25);
    expect(Math.abs(mean(maps.map((map) => map[12].size)) - 4.01)).toBeLessThan(0.09);
  });

  // The tolerances are three standard errors of the difference between two samples of 4,000.
  test('for sample against itself', () => {
    const matches = Array.from({ length: 4000 }, (_, seed) => {
      const { score, board, referee } = play(spacewar, [sample], { seed });
      referee.close();
      return { score, endedEarly: board.tick < rules.lastTick };
    });
    const scores = matches.map(({ score }) => score);
    expect(Math.abs(mean(scores) - 50)).toBeLessThan(2);
    expect(Math.abs(standardDeviation(scores) - 42.1)).toBeLessThan(0.9);
    expect(Math.abs(mean(matches.map(({ endedEarly }) => Number(endedEarly))) - 0.446)).toBeLessThan(0.033);
    expect(Math.abs(mean(scores.map((score) => Number(score >= 25 && score <= 75))) - 0.179)).toBeLessThan(0.026);
  });
});
