// These runs were stored once and are never made again: every later version must still open them whole.

import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kitPath } from '../system/kit.ts';
import { lacks, workspace } from '../testing/workspace.ts';

test.skipIf(lacks('sh'))('runs of format 1 give their reports, and their bots still play', async () => {
  const { json, path } = workspace();
  cpSync(kitPath('harness/store/fixtures/format-1'), path('results'), { recursive: true });
  const { runs } = await json('runs');
  expect(runs.map(({ command }) => command)).toEqual(['bench', 'qualify', 'compare', 'tournament', 'tune']);
  for (const { run, played } of runs) expect(await json(`report ${run}`)).toMatchObject({ played, interrupted: false });

  const { opponents } = await json(`report ${runs[0].run}`);
  expect(opponents).toMatchObject([
    { name: 'sample', faults: 2 },
    { name: 'p', faults: 2 },
  ]);
  for (const [index, { scores }] of opponents.entries())
    expect((await json(`play --run ${runs[0].run} --match ${index + 1}`)).scores[0]).toBe(scores[0]);
});

test('runs of format 2 give their teams, and their kept matches are rebuilt', async () => {
  const { json, path } = workspace();
  cpSync(kitPath('harness/store/fixtures/format-2'), path('results'), { recursive: true });
  const { runs } = await json('runs');
  const [tournament, bench] = await Promise.all(runs.map(({ run }) => json(`report ${run}`)));
  expect(tournament).toMatchObject({
    pairings: [{ bot: 'up/pair', name: 'up/wild.ts', faults: 2 }],
    leftOut: [{ name: 'up/broken' }],
  });
  for (const { run, pairings, opponents } of [tournament, bench])
    for (const [index, score] of (pairings ?? opponents)[0].scores.entries()) {
      const { scores, asScored } = await json(`play --run ${run} --match ${index + 1}`);
      expect([scores[index], asScored]).toEqual([score, true]);
    }
});
