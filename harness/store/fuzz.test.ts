// A damaged stored run is refused with a UsageError, or gives a report. Nothing else may come of it.

import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing, mutationsOf } from '../../sdk/testing/mutations.ts';
import { parseManifest } from '../bots/programs/manifest.ts';
import { formatReport } from '../cli/print-report.ts';
import { kindOf } from '../studies/kinds.ts';
import { readRun, reportOf } from '../studies/reading.ts';
import { UsageError } from '../system/errors.ts';
import { botThat, workspace } from '../testing/workspace.ts';
import { batchOf, Store } from './store.ts';

const FILES = {
  'bot.ts': botThat(
    'world.record("looks", world.time); world.send(world.planets[0], world.planets[1], 1.5); if (world.time > 1) null.x;',
    {
      settings: 'parameters: { a: { value: 1, min: 0, max: 2 } },',
    },
  ),
  map: '2\n-40 0 0 5 25 1\n40 0 0 5 25 2\n',
};

async function unlessRefused(read) {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
}

test.each([
  'bot.ts --map map',
  'qualify bot.ts',
  'compare bot.ts sample',
  'tournament bot.ts sample attack',
  'tune bot.ts',
])('a run of %s', async (words) => {
  const { json, read, write, path } = workspace(FILES);
  const { folder } = await json(`${words} -n 2 --seed 1`);
  const folders = words.includes('--map') ? [folder, 'results/maps'] : [folder];
  const files = folders.flatMap((parent) => readdirSync(path(parent)).map((file) => `${parent}/${file}`));
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) {
    const sound = read(file);
    const reports = (text) => {
      write(file, text);
      return unlessRefused(async () => {
        const run = new Store(path('results')).open();
        const reading = readRun(run, kindOf(run));
        formatReport(reportOf(reading));
        batchOf(run);
      });
    };
    await fc.assert(fc.asyncProperty(mutationsOf(sound), reports), fuzzing(100));
    write(file, sound);
  }
});

test("a program's manifest", async () => {
  const sound = '{ "game": "spacewar", "clock": "virtual", "parameters": { "a": { "value": 1, "min": 0, "max": 2 } } }';
  const reads = (text) => unlessRefused(() => parseManifest(Buffer.from(text), 'bot'));
  await fc.assert(fc.asyncProperty(mutationsOf(sound), reads), fuzzing(500));
});
