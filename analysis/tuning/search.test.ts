import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { Random } from '../../sdk/random.ts';
import { checkOf, verdictOf } from '../reports/tune.ts';
import { planSearch, Search } from './search.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const BEST = { a: 8, b: 2, c: 5, d: 7, e: 3 };
const parameters = Object.fromEntries(NAMES.map((name) => [name, { value: 0, min: 0, max: 10, whole: name === 'e' }]));
const start = { a: 1, b: 9, c: 0, d: 1, e: 9 };
const winChance = (values) =>
  0.9 * Math.exp(-NAMES.reduce((sum, name) => sum + (values[name] - BEST[name]) ** 2, 0) / 40);

function tuned(seed) {
  const settings = planSearch(parameters, start, 45_000, 2);
  const search = new Search(settings, seed);
  const luck = new Random(seed, 1);
  const score = (values, matches) =>
    mean(Array.from({ length: matches }, () => (luck.next() < winChance(values) ? 100 : 0)));
  for (const matches of settings.schedule) search.tell(search.candidates().map((values) => score(values, matches)));
  return search.result();
}

test('from a start that never wins, noisy all-or-nothing scores lead to nine tenths of the best', () => {
  expect(winChance(start)).toBeLessThan(0.01);
  for (let seed = 0; seed < 10; seed++) {
    const values = tuned(seed);
    expect(winChance(values)).toBeGreaterThan(0.9 * winChance(BEST));
    expect(Number.isInteger(values.e)).toBe(true);
  }
});

test('the check seldom calls equal versions better, and never identical ones', () => {
  const luck = new Random(1);
  const scores = () => Array.from({ length: 200 }, () => (luck.next() < 0.5 ? 100 : 0));
  const verdicts = Array.from({ length: 1000 }, () => verdictOf(checkOf(scores(), scores())));
  expect(verdicts.filter((verdict) => verdict === 'better').length).toBeLessThan(40);
  const same = scores();
  expect(verdictOf(checkOf(same, same))).toBe('undecided');
});
