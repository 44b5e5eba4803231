import { expect, test } from 'vitest';
import { html } from './markup.ts';
import { tuneSections } from './tune.ts';

const unfinished = {
  parameters: { reserve: { min: 0, max: 80 } },
  before: { reserve: 60 },
  values: { reserve: 27 },
  progress: [100, 100],
  faults: 0,
  check: null,
  verdict: 'undecided',
  file: '<b>/bot.tuned.json',
  written: false,
};
const pageOf = (findings) => html`${tuneSections(findings)}`.text;

test('a finished tuning run shows its verdict, its values and, as text, their file', () => {
  const check = { before: 40, after: 55, difference: { mean: 15, ci95: [10, 20] } };
  expect(pageOf({ ...unfinished, check, verdict: 'better', written: true })).toMatch(
    /Better[\s\S]*\+15\.0 points[\s\S]*&#60;b&#62;\/bot[\s\S]*<b>27</,
  );
});

test('an unfinished one has no verdict, and charts even a level score', () => {
  expect(pageOf(unfinished)).toMatch(/unfinished[\s\S]*so far[\s\S]*points="0\.00,0 100\.00,0"/);
});

test.each([
  [{ verdict: 'better', file: null }, /no folder of yours[\s\S]*Try them with --param/],
  [{ verdict: 'better' }, /have changed since the run began/],
  [{ faults: 2, progress: [40, 50] }, /More matches \(-n\) may help[\s\S]*Find the values that cause it/],
])('when nothing was written, it says why and what to do next (%#)', (findings, wording) => {
  const check = { before: 40, after: 55, difference: { mean: 15, ci95: [10, 20] } };
  expect(pageOf({ ...unfinished, check, ...findings })).toMatch(wording);
});

test('a search that ends where it began claims no comparison, and shows its one generation', () => {
  const check = { before: 100, after: 100, difference: { mean: 0, ci95: [-66, 66] } };
  const page = pageOf({ ...unfinished, check, values: { reserve: 60 }, progress: [100] });
  expect(page).toMatch(/values that the bot has already[\s\S]*stronger opponent[\s\S]*one generation/);
  expect(page).not.toContain('95% interval');
});
