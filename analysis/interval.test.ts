import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { differenceOf, scoreInterval } from './interval.ts';
import { Sample } from './stats/sample.ts';
import { outcomes, rateOf, scoreAround } from './testing/simulate.ts';

const intervalFor = (wins, size) =>
  scoreInterval({ size, mean: (100 * wins) / size, variance: (1e4 * wins * (size - wins)) / size ** 2 });

/** Exact: the binomial chances of all the win counts whose interval holds the rate. */
function coverage(rate, size) {
  let [covered, logChance] = [0, size * Math.log(1 - rate)];
  for (let wins = 0; wins <= size; wins++) {
    const [low, high] = intervalFor(wins, size);
    if (low <= 100 * rate && 100 * rate <= high) covered += Math.exp(logChance);
    logChance += Math.log((((size - wins) / (wins + 1)) * rate) / (1 - rate));
  }
  return covered;
}

test.each([0.5, 0.9, 0.99])('at a win rate of %f, coverage averages 94.5% and is never under 92%', (rate) => {
  const coverages = Array.from({ length: 481 }, (_, extra) => coverage(rate, 20 + extra));
  expect(mean(coverages)).toBeGreaterThanOrEqual(0.945);
  expect(Math.min(...coverages)).toBeGreaterThanOrEqual(0.92);
});

test("with 250 wins in 500, it is about as wide as Student's", () => {
  const [low, high] = intervalFor(250, 500);
  expect((high - low) / ((2 * 1.9647 * 50) / Math.sqrt(499))).toBeCloseTo(1, 1);
});

test.each([[[0, 0, 500]], [[500, 0, 0]], [[0, 500, 0]], [[0, 0, 2]], [[1, 0, 1]], [[0, 0, 1]], [[0, 0, 0]]])(
  'losses, draws and wins of %j give an interval with some width, inside 0 to 100',
  (counts) => {
    const [low, high] = scoreInterval(outcomes(...counts));
    expect(low).toBeGreaterThanOrEqual(0);
    expect(high).toBeLessThanOrEqual(100);
    expect(high - low).toBeGreaterThan(0.5);
  },
);

test('the interval of a difference covers it', () => {
  const estimate = (truth, random) => {
    const sample = new Sample();
    for (let match = 0; match < 100; match++) sample.add(scoreAround(truth, random));
    return { mean: sample.mean, ci95: scoreInterval(sample) };
  };
  const covered = rateOf(2000, (random) => {
    const [low, high] = differenceOf(estimate(80, random), estimate(55, random)).ci95;
    return low <= 25 && 25 <= high;
  });
  expect(covered).toBeGreaterThan(0.94);
  expect(covered).toBeLessThan(0.98);
});

test('repeats keep their share of the mean, but add no evidence', () => {
  const sample = new Sample();
  for (let round = 0; round < 50; round++) for (const score of [0, 100, 100]) sample.add(score, round);
  expect(sample.size).toBeCloseTo(3);
  expect(scoreInterval(sample)[0]).toBeCloseTo(scoreInterval(outcomes(1, 2))[0]);
});
