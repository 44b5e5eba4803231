// The inputs and answers are those of fastchess's own tests (elo_test.cpp and sprt_test.cpp).

import { expect, test } from 'vitest';
import { outcomes } from '../testing/simulate.ts';
import { eloDifference } from './elo.ts';
import { Likelihood } from './likelihood.ts';

test.each([
  [[96, 111, 136], 40.7, 30.43],
  [[34, 54, 63, 64, 75], 55.58, 27.65],
  [[332, 433, 498, 333, 334], -8.64, 10.33],
])('counts of %j are %f Elo, give or take %f', (counts, expected, error) => {
  const { elo, ci95 } = eloDifference(outcomes(...counts));
  expect(elo).toBeCloseTo(expected, 1);
  expect(Math.abs((ci95[1] - ci95[0]) / 2 / error - 1)).toBeLessThan(0.01);
});

test.each([
  [[96, 111, 136], 99.6],
  [[89, 123, 76], 15.53],
  [[34, 54, 63, 64, 75], 100],
  [[332, 433, 498, 333, 334], 5.05],
])('counts of %j are superior with a likelihood of %f per cent', (counts, percent) => {
  expect(100 * eloDifference(outcomes(...counts)).superiority).toBeCloseTo(percent, 2);
});

test('a clean sweep gives a bound on one side', () => {
  expect(eloDifference(outcomes(0, 0, 500))).toMatchObject({ elo: null, ci95: [expect.closeTo(813, -1), null] });
  expect(eloDifference(outcomes(500, 0, 0))).toMatchObject({ elo: null, ci95: [null, expect.closeTo(-813, -1)] });
});

test.each([
  [[21184, 40708, 21404], 0.5, 2.5, -1.57],
  [[57030, 106593, 57433], 0, 2, -2.59],
  [[223, 9863, 21279, 10037, 246], 0.5, 2.5, -3.07],
  [[871, 26175, 55983, 26678, 821], 0, 2, -4.98],
])('counts of %j, between %f and %f Elo, have a log-likelihood ratio of %f', (counts, lower, upper, ratio) => {
  const likelihood = new Likelihood(outcomes(...counts), [0, 100]);
  const at = (elo) => likelihood.at(100 / (1 + 10 ** (-elo / 400)));
  expect(at(upper) - at(lower)).toBeCloseTo(ratio, 2);
});
