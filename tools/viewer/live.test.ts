import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { kitPath } from '../../harness/system/kit.ts';
import { planetsOn } from '../../harness/testing/chromium.ts';
import { pressCtrlC } from '../../harness/testing/processes.ts';
import { botThat, lacks, workspace } from '../../harness/testing/workspace.ts';
import { recordedStates } from './recorded.ts';
import { after, PATIENTLY, useChromium } from './testing/pages.ts';

describe.skipIf(lacks('chromium'))('a live match in Chromium', () => {
  const { open } = useChromium();

  async function watch(running) {
    onTestFinished(() => running.kill());
    let stderr = '';
    running.stderr.on('data', (text) => (stderr += text));
    await expect.poll(() => stderr, PATIENTLY).toMatch(/http:\S+\n/);
    const [url] = /http:\S+/.exec(stderr);
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect((await fetch(new URL('/events', url))).status).toBe(404);
    return open(url, { expected: /net::ERR_/ });
  }

  const status = (page) => expect.poll(() => page.locator('.status').textContent(), PATIENTLY);
  const clock = (page) => expect.poll(() => page.locator('.clock').textContent(), PATIENTLY);
  const notice = (page) => expect.poll(() => page.getByRole('alert').textContent(), PATIENTLY);

  /** A match that holds up turns 200 and 400 until the test writes a file of that name. */
  function heldMatch() {
    const script = `n=0; while read line; do [ "$line" = S ] || continue; n=$((n+1))
      case $n in 200|400) until [ -e "$GATES/$n" ]; do sleep 0.05; done;; esac; echo E; done`;
    const folder = workspace({ 'idle.ts': botThat('') });
    folder.write('slow.sh', `#!/bin/sh\nGATES='${folder.folder}'\n${script}\n`);
    return {
      folder,
      running: folder.run('play idle.ts slow.sh --game batalja-2024 --seed 1 --time-limit 120000 --watch'),
    };
  }

  test('play --watch follows the present, also after a reload, and ends on its replay', async () => {
    const { folder, running } = heldMatch();
    const page = await watch(running);
    await clock(page).toBe('turn 200');
    await page.reload();
    await planetsOn(page);
    expect(await page.locator('.clock, .status').allTextContents()).toEqual(['Live', 'turn 200']);

    await after(page, 'Home');
    await status(page).toBe('Behind the live match');
    folder.write('200', '');
    await expect.poll(() => page.getByLabel('Time').getAttribute('max'), PATIENTLY).toBe('399');
    await clock(page).toBe('turn 1');
    await page.getByRole('button', { name: 'Go live' }).click();
    await clock(page).toBe('turn 400');
    await status(page).toBe('Live');

    folder.write('400', '');
    expect((await running).exitCode).toBe(0);
    await notice(page).toContain('The command has ended');
    await status(page).toMatch(/won|draw/);
    expect(await planetsOn(page)).toEqual(recordedStates(folder.read('game.log')).at(-1));
    expect(await page.locator('.fork code').textContent()).toContain('play idle.ts champion --from');
  });

  test('the page says so when the command is stopped', async () => {
    const { running } = heldMatch();
    const page = await watch(running);
    await clock(page).toBe('turn 200');
    await pressCtrlC(running);
    await notice(page).toMatch(/stopped|failed/);
    await status(page).toContain('before the end');
  });

  const LOG = readFileSync(kitPath('tools/batalja/fixtures/2024/ties/engine.log'), 'utf8');

  async function piped() {
    const running = workspace().run('view --watch', { stdin: 'pipe' });
    running.stdin.write(LOG.slice(0, LOG.indexOf('\n', 10_000) + 1));
    const page = await watch(running);
    await status(page).toBe('Live');
    return { running, page };
  }

  test('view --watch follows a pipe that stays open', async () => {
    const { running, page } = await piped();
    running.stdin.end(LOG.slice(LOG.indexOf('\n', 10_000) + 1));
    expect((await running).exitCode).toBe(0);
    await expect.poll(() => after(page), PATIENTLY).toBe(recordedStates(LOG).length - 1);
  });

  test('the page gives the cause when the command fails', async () => {
    const { running, page } = await piped();
    running.stdin.end(Buffer.from([0xff, 0xfe, 10]));
    expect((await running).exitCode).toBe(2);
    await notice(page).toContain('The command failed: cannot read standard input');
  });
});
