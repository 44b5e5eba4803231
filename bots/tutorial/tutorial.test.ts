import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kitPath } from '../../harness/system/kit.ts';
import { workspace } from '../../harness/testing/workspace.ts';

test('each listing in the tutorial is the file that it names', () => {
  const page = readFileSync(kitPath('docs', 'tutorial.md'), 'utf8');
  const listings = [...page.matchAll(/```ts\n\/\/ (\S+)\n([^`]*)```/g)];
  expect(listings).toHaveLength(page.split('```ts').length - 1);
  for (const [, file, code] of listings) expect(code).toBe(readFileSync(kitPath('bots', 'tutorial', file), 'utf8'));
});

test('each step scores more than the one before, and the last is above the pass mark', async () => {
  const { json } = workspace();
  const bots = [kitPath('bots', 'mybot'), ...[1, 2, 3, 4].map((step) => kitPath('bots', 'tutorial', `step${step}.ts`))];
  const totals = [];
  for (const bot of bots) {
    const { opponents } = await json([bot, '-n', '60', '--seed', '1', '-j', '1']);
    expect(opponents.map(({ faults }) => faults)).toEqual([0, 0, 0]);
    totals.push(opponents.reduce((total, { mean }) => total + 3 * mean, 0));
  }
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(totals.at(-1)).toBeGreaterThan(800);
});

test('the finished bot plays Batalja too', async () => {
  const words = '--game batalja --vs sample -n 20 --seed 1 -j 1'.split(' ');
  const { opponents } = await workspace().json([kitPath('bots', 'tutorial', 'step4.ts'), ...words]);
  expect(opponents[0].mean).toBeGreaterThan(60);
});
