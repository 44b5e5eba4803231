import { mean, median, probit } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { Random } from '../../sdk/random.ts';
import { scoreAround } from '../testing/simulate.ts';
import { FALSE_VERDICT, MISS, SequentialTest } from './sequential.ts';

const VARIANCE = 0.64 * 50 ** 2 + 0.36 * 800;

function run(sequential, draw, cap = Infinity) {
  while (!sequential.conclusion && sequential.sample.total < cap) {
    sequential.sample.add(draw());
    sequential.look();
  }
  return sequential;
}

function runs(count, draw, { margin = 1, cap = Infinity } = {}) {
  return Array.from({ length: count }, (_, seed) => {
    const random = new Random(seed, 7);
    return run(new SequentialTest(margin, 50), () => draw(random), cap);
  });
}

const aheadBy = (points) => (random) => scoreAround(50 + points, random) - 50;
const shareOf = (tests, holds) => tests.filter(holds).length / tests.length;
const hasVerdict = ({ conclusion }) => conclusion === 'better' || conclusion === 'worse';
const covers = (truth) => (sequential) => {
  const [low, high] = sequential.interval();
  return low <= truth && truth <= high;
};

describe('between equals, a verdict comes in at most 5% of runs', () => {
  test('with scores that pile up at the ends', () => {
    const tests = runs(1000, aheadBy(0));
    expect(shareOf(tests, hasVerdict)).toBeLessThanOrEqual(0.05);
    expect(shareOf(tests, covers(0))).toBeGreaterThanOrEqual(0.95);
  });

  test('when many small gains hide a rare disaster', () => {
    const tests = runs(1000, (random) => (random.next() < 1 / 26 ? -50 : 2));
    expect(shareOf(tests, hasVerdict)).toBeLessThanOrEqual(0.05);
  });
});

test('a difference of just the margin is found about 95 times in 100', () => {
  const tests = runs(500, aheadBy(-1));
  expect(shareOf(tests, ({ conclusion }) => conclusion === 'worse')).toBeGreaterThan(0.93);
});

test('a difference of three margins takes at most 0.15 of the matches of a fixed-size test', () => {
  const fixedSize = (probit(FALSE_VERDICT) + probit(MISS)) ** 2 * VARIANCE;
  const tests = runs(500, aheadBy(3));
  expect(shareOf(tests, ({ conclusion }) => conclusion === 'better')).toBe(1);
  expect(mean(tests.map(({ sample }) => sample.total)) / fixedSize).toBeLessThanOrEqual(0.15);
  expect(shareOf(tests, covers(3))).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(tests, (sequential) => sequential.interval()[0] > 0)).toBe(1);
});

test('a clean sweep is settled in under 25 matches, and nothing but draws is within the margin', () => {
  expect(runs(1, () => 50, { cap: 24 })[0].conclusion).toBe('better');
  expect(runs(1, () => 0, { cap: 200 })[0].conclusion).toBe('within-margin');
});

test.each([0, 3])('with a difference of %i, the estimate of matches still needed is of the right size', (points) => {
  const random = new Random(99);
  const open = runs(100, aheadBy(points), { cap: 1500 }).filter(({ conclusion }) => !conclusion);
  const ratios = open.map((sequential) => {
    const estimate = sequential.stillNeeded();
    return estimate / (run(sequential, () => aheadBy(points)(random)).sample.total - 1500);
  });
  expect(median(ratios)).toBeGreaterThan(0.5);
  expect(median(ratios)).toBeLessThan(2);
});
