// A student's whole way on Windows, as far as Wine can show it. setup.sh makes what this needs.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readTree, writeTree } from '../../harness/bots/programs/tree.ts';
import { readZip } from '../../harness/bots/programs/zip.ts';
import { botThat, workspace } from '../../harness/testing/workspace.ts';
import { packKit } from '../testing/tarball.ts';
import { endStuckLoaders, isWineSetUp, NODE, startUnderWine, stillRunning, windowsPath } from './wine.ts';

const SOON = { timeout: 60_000, interval: 50 };

// On a busy machine, Wine now and then fails to start a process. So a test gets a second try.
describe.skipIf(!process.env.CI && !isWineSetUp())('on Windows, under Wine', { timeout: 600_000, retry: 1 }, () => {
  let root = '';
  let home = '';

  beforeAll(async () => {
    expect(isWineSetUp(), 'tools/windows/setup.sh has been run').toBe(true);
    root = mkdtempSync(join(tmpdir(), 'sw-bench-windows-'));
    home = join(root, 'Zoë Väisänen');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    const options = '--os=win32 --cpu=x64 --ignore-scripts --prefer-offline --no-audit --no-fund'.split(' ');
    await execa('npm', ['install', await packKit(root), ...options], { cwd: home });
  });

  afterAll(endStuckLoaders);
  afterAll(() => root && rmSync(root, { recursive: true, force: true }));

  /** A folder in the student's home. */
  function onWindows(name) {
    const folder = mkdtempSync(join(home, `${name} `));
    const env = { XDG_CACHE_HOME: windowsPath(join(home, 'cache')) };
    const cli = windowsPath(join(home, 'node_modules/sw-bench/dist/cli.js'));
    const start = (words) => {
      const started = startUnderWine([NODE, cli, ...words.split(' ')], folder, env);
      onTestFinished(started.kill);
      return started;
    };
    const run = async (words) => {
      const { exitCode, stdout, stderr } = await start(words).ended;
      expect(exitCode, `${words}\n${stdout}${stderr}`).toBe(0);
      return stdout;
    };
    return { start, run, path: (...parts) => join(folder, ...parts) };
  }

  const recordsIn = (results) =>
    (existsSync(results) ? readdirSync(results) : [])
      .map((run) => join(results, run, 'matches.jsonl'))
      .flatMap((file) => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []));
  const scoresIn = (results) =>
    recordsIn(results)
      .map((line) => JSON.parse(line))
      .map(({ score, ticks, standings }) => ({ score, ticks, standings }));

  test.each([
    ['ts', 'spacewar', 1500],
    ['ts', 'batalja', 1500],
    ['java', 'spacewar', 8],
    ['java', 'batalja', 12],
    ['python', 'spacewar', 6],
  ])('a bot in %s for %s goes from new to the submission that Linux makes', async (lang, game, matches) => {
    const [windows, linux] = [onWindows(`${lang} ${game}`), workspace()];
    const limit = game === 'batalja' ? ' --time-limit 20000' : '';
    const onBoth = (words) => Promise.all([windows.run(words), linux.run(words, { reject: true })]);
    await onBoth(`new bot --lang ${lang} --game ${game}`);

    const batch = `bot --vs expand --seed 1 -j 1${limit}`;
    await onBoth(`${batch} -n 2 --results short`);
    expect(scoresIn(windows.path('short'))).toEqual(scoresIn(linux.path('short')));

    const killed = windows.start(`${batch} -n ${matches}`);
    await expect.poll(() => recordsIn(windows.path('results')).length, SOON).toBeGreaterThan(0);
    expect(stillRunning()).not.toEqual([]);
    killed.kill();
    await expect.poll(stillRunning, SOON).toEqual([]);
    expect(recordsIn(windows.path('results')).length).toBeLessThan(matches);
    await Promise.all([windows.run('resume'), linux.run(`${batch} -n ${matches}`)]);
    expect(scoresIn(windows.path('results'))).toEqual(scoresIn(linux.path('results')));

    expect(await windows.run(`check bot${limit}`)).toContain('bot builds');
    const [played, expected] = await onBoth(`play bot expand --seed 2 -f match.txt${limit}`);
    expect(played.match(/SCORE.*/)[0]).toBe(expected.stdout.match(/SCORE.*/)[0]);
    await windows.run('view match.txt -o match.html');
    expect(readFileSync(windows.path('match.html'), 'utf8')).toMatch(/^<!doctype html>/i);

    const [packed] = await onBoth('pack bot');
    expect(packed).toMatch(/Verified[\s\S]*on Windows, not on Linux/);
    await expect.poll(stillRunning, SOON).toEqual([]);
    await playOnLinux(windows, linux, game, limit);
  });

  /** Compares the two submissions, and builds and plays the one from Windows as the contest would. */
  async function playOnLinux(windows, linux, game, limit) {
    const isZip = game === 'spacewar';
    const name = isZip ? 'bot-submission.zip' : 'bot-submission';
    const contents = ({ path }) =>
      isZip
        ? readFileSync(path(name)).toString('base64')
        : [...readTree(path(name))].map(([file, { bytes }]) => [file, `${bytes}`]);
    expect(contents(windows)).toEqual(contents(linux));
    writeTree(linux.path('judged'), isZip ? await readZip(windows.path(name)) : readTree(windows.path(name)));
    if (isZip) await execa('./compile.sh', { cwd: linux.path('judged') });
    const report = await linux.json(`judged --vs sample -n 1 --seed 1${isZip ? ' --clock virtual' : limit}`);
    expect(report.opponents[0]).toMatchObject({ wins: 1, faults: 0 });
  }

  test('says what it cannot do there', async () => {
    const { start, path } = onWindows('refusals');
    writeFileSync(path('bot.ts'), botThat(''));
    writeFileSync(path('run.sh'), '#!/bin/sh\nwhile :; do echo STATUS; done\n');
    for (const [words, cause] of [
      ['pack bot.ts --with-node', /the judge needs Linux/],
      ['check run.sh', /run.sh needs a shell; install Git for Windows/],
    ])
      expect(await start(words).ended).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(cause) });
  });
});
