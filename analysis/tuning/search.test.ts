import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { Random } from '../../sdk/random.ts';
import { checkOf, verdictOf } from '../reports/tune.ts';
import { nextGeneration, planSearch, resultOf } from './search.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const BEST = { a: 8, b: 2, c: 5, d: 7, e: 3 };
const parameters = Object.fromEntries(NAMES.map((name) => [name, { value: 0, min: 0, max: 10, whole: name === 'e' }]));
const start = { a: 1, b: 9, c: 0, d: 1, e: 9 };
const winChance = (values) =>
  0.9 * Math.exp(-NAMES.reduce((sum, name) => sum + (values[name] - BEST[name]) ** 2, 0) / 40);

function search(settings, chance, seed) {
  const luck = new Random(seed, 99);
  const score = (values, matches) => {
    const wins = chance(values);
    return mean(Array.from({ length: matches }, () => (luck.next() < wins ? 100 : 0)));
  };
  const played = [];
  for (const matches of settings.schedule) {
    const { candidates, judge } = nextGeneration(settings, seed, played);
    played.push(judge(candidates.map((values) => score(values, matches))));
  }
  return resultOf(settings, played);
}

test('from a start that never wins, noisy all-or-nothing scores lead to nine tenths of the best', () => {
  expect(winChance(start)).toBeLessThan(0.01);
  for (let seed = 0; seed < 10; seed++) {
    const values = search(planSearch(parameters, start, 45_000, 2), winChance, seed);
    expect(winChance(values)).toBeGreaterThan(0.9 * winChance(BEST));
    expect(Number.isInteger(values.e)).toBe(true);
  }
});

test('a modest score near a bad start does not keep the search from a far better one', () => {
  const decoy = (values) =>
    0.15 * Math.exp(-NAMES.reduce((sum, name) => sum + (values[name] - start[name]) ** 2, 0) / 200);
  const chance = (values) => Math.max(decoy(values), 0.9 * Math.exp(-((values.a - 8) ** 2 + (values.b - 3) ** 2) / 20));
  for (let seed = 0; seed < 10; seed++)
    expect(chance(search(planSearch(parameters, start, 45_000, 2), chance, seed))).toBeGreaterThan(0.8);
});

test('good values of many parameters, some of them touchy, are refined rather than lost in the noise', () => {
  const names = Array.from({ length: 24 }, (_, index) => `p${index}`);
  const many = Object.fromEntries(names.map((name) => [name, { value: 0.5, min: 0, max: 1 }]));
  const near = Object.fromEntries(names.map((name, index) => [name, index % 2 ? 0.42 : 0.58]));
  const distance = (values) =>
    names.reduce((sum, name, index) => sum + (index < 4 ? 20 : 1) * (values[name] - 0.5) ** 2, 0);
  const chance = (values) => 1 / (1 + Math.exp(distance(values) - 2));
  const lost = chance(Object.fromEntries(names.map((name) => [name, 0.5]))) - chance(near);
  for (let seed = 0; seed < 5; seed++)
    expect(chance(search(planSearch(many, near, 20_000, 2), chance, seed)) - chance(near)).toBeGreaterThan(0.7 * lost);
});

test('the check seldom calls equal versions better, and never identical ones', () => {
  const luck = new Random(1);
  const scores = () => Array.from({ length: 200 }, () => (luck.next() < 0.5 ? 100 : 0));
  const verdicts = Array.from({ length: 1000 }, () => verdictOf(checkOf(scores(), scores())));
  expect(verdicts.filter((verdict) => verdict === 'better').length).toBeLessThan(40);
  const same = scores();
  expect(verdictOf(checkOf(same, same))).toBe('undecided');
});
