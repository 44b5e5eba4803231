import { readFileSync, statSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { kitPath } from '../../harness/system/kit.ts';
import { launchChromium, planetsOn, visit } from '../../harness/testing/chromium.ts';
import { botThat, lacks, workspace } from '../../harness/testing/workspace.ts';
import { recordedStates } from './recorded.ts';

const REPLAY = kitPath('analysis/viewer/fixtures/drip-grow-101.replay');
const PATIENTLY = { timeout: 60_000 };

describe.skipIf(lacks('chromium'))('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(place, { width = 1280, using = browser } = {}) {
    const { page, problems } = await visit(using, place, width);
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return page;
  }

  async function view(source, options = {}, folder = workspace()) {
    expect((await folder.run(['view', source, '-o', 'page.html'])).exitCode).toBe(0);
    const page = await open(folder.path('page.html'), options);
    await planetsOn(page);
    return page;
  }

  async function after(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await planetsOn(page);
    return Number(await page.getByLabel('Time').inputValue());
  }

  test.each(['spacewar', 'batalja', 'batalja-2v2'])('scrubbing %s shows the recorded counts', async (game) => {
    const folder = workspace();
    await folder.run(`play expand attack --game ${game} --seed 3 -f match.txt`);
    const states = recordedStates(folder.read('match.txt'));
    const page = await view('match.txt', {}, folder);
    for (const frame of [0, states.length - 1, 1, states.length >> 1, states.length >> 2]) {
      await page.getByLabel('Time').fill(String(frame));
      expect(await planetsOn(page)).toEqual(states[frame]);
    }
    expect(await page.locator('.stage').getAttribute('data-renderer')).toBe(game === 'spacewar' ? 'webgl' : 'canvas');
    expect(statSync(folder.path('page.html')).size).toBeLessThan(1_500_000);
  });

  test('the buttons and the keys play, pause, step, jump and change speed', async () => {
    const page = await view(REPLAY);
    expect(await after(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'ArrowLeft')).toBe(11);
    await page.getByLabel('Step forward').click();
    expect(await after(page)).toBe(12);
    await page.getByLabel('Step back').click();
    expect(await after(page)).toBe(11);

    const states = recordedStates(readFileSync(REPLAY, 'utf8'));
    const owned = (state) => state.filter((planet) => planet[0] !== '0').length;
    expect(await after(page, 'Home', ']')).toBe(states.findIndex((state) => owned(state) > 2));
    expect(await after(page, 'End')).toBe(states.length - 1);
    expect(await page.locator('.status').textContent()).toBe('Player 2 won, 100 to 0');

    await after(page, 'Home', '-', '-', '+');
    expect(await page.getByLabel('Speed').inputValue()).toBe('0.5');
    await page.keyboard.press(' ');
    await expect.poll(() => after(page), PATIENTLY).toBeGreaterThan(1);
    const paused = await after(page, ' ');
    await page.waitForTimeout(400);
    expect(await after(page)).toBe(paused);
    await page.getByLabel('Speed').selectOption('16');
    await page.getByLabel('Play', { exact: true }).click();
    await expect.poll(() => after(page), PATIENTLY).toBe(states.length - 1);

    await page.locator('.chart.ships .u-over').click();
    expect(Math.abs((await after(page)) - states.length / 2)).toBeLessThan(3);
  });

  test('a drag orbits the camera, and R puts it back', async () => {
    const page = await view(REPLAY);
    const home = () => after(page).then(async () => (await page.locator('[data-planet="0"]').boundingBox()).x);
    const before = await home();
    await page.mouse.move(300, 100);
    await page.mouse.down();
    await page.mouse.move(450, 100, { steps: 3 });
    await page.mouse.up();
    expect(Math.abs((await home()) - before)).toBeGreaterThan(50);
    await page.keyboard.press('r');
    expect(await home()).toBeCloseTo(before, 0);
  });

  test('a click on a planet shows its forecast beside what happened', async () => {
    // The first fleet takes the middle planet. The second, which the forecast cannot know of, takes it back.
    const { path, run } = workspace({
      'map.txt': 'U 100 100 red\nP 0 10 50 0.1 40 red\nP 1 50 50 0.1 5 null\nP 2 70 50 0.1 90 blue\n',
      'first.ts': botThat('if (world.time === 0) world.send(world.planets[0], world.planets[1], 1);'),
      'second.ts': botThat('if (world.time === 12) world.send(world.planets[2], world.planets[1], 1);'),
    });
    await run('play first.ts second.ts --game batalja --map map.txt');
    const page = await view('game.log', {}, { path, run });
    await after(page, 'ArrowRight');
    await page.locator('[data-planet="1"]').click();
    await after(page);
    const cells = await page
      .locator('.inspector tbody td')
      .evaluateAll((all) => all.map(({ textContent, title }) => `${textContent.trim()} ${title}`.trim()));
    expect(cells).toEqual([
      'turn 21',
      '20',
      '15 first.ts',
      '15 first.ts',
      'turn 26',
      '',
      '20 first.ts',
      '37 second.ts',
    ]);
    expect(await page.locator('.inspector').textContent()).toContain('1 later fleet');
  });

  test("the log's filter finds a name that its row shortens", async () => {
    const name = 'haystack-with-a-very-long-name.ts';
    const folder = workspace({ [name]: botThat('if (world.time > 1) throw new Error("no");') });
    await folder.run(`play ${name} sample --seed 1`);
    const page = await view('game.replay', {}, folder);
    await page.getByLabel('Filter the log').fill(`${name} has`);
    await expect
      .poll(() => page.locator('.row bdi').allTextContents(), PATIENTLY)
      .toEqual([expect.stringMatching(/^…\S+-name\.ts has a crash/)]);
  });

  test('names and log lines stay text, and each line comes at its game time', async () => {
    const name = '<img src=x onerror=alert(1)>.ts';
    const line = '</script><script>alert(2)</script><!--';
    const folder = workspace({
      [name]: botThat(`if (world.time === 7) console.log(${JSON.stringify(line)});`),
    });
    await folder.run(['play', name, 'sample', '--game', 'batalja', '--seed', '1']);
    const page = await view('game.log', {}, folder);
    expect(await page.title()).toBe(`${name} against sample`);
    expect(await page.locator('.name').allTextContents()).toEqual([name, 'sample']);
    await page.getByLabel('Filter the log').fill('alert');
    const row = page.locator('.row.printed');
    expect(await row.textContent()).toBe(`turn 8${line}`);
    expect(await row.getAttribute('class')).toContain('future');
    await row.click();
    expect(await after(page)).toBe(7);
    expect(await row.getAttribute('class')).toContain('latest');
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a replay that is cut short is shown up to there, and says so', async () => {
    const whole = readFileSync(REPLAY, 'utf8');
    const cut = whole.slice(0, 9000);
    const page = await view('cut.replay', {}, workspace({ 'cut.replay': cut }));
    await after(page, 'End');
    expect(await planetsOn(page)).toEqual(recordedStates(cut.slice(0, cut.lastIndexOf('\n'))).at(-1));
    expect(await page.locator('.status').textContent()).toContain('before the end');
  });

  test('without WebGL, and at the width of a phone, it still draws the game', async () => {
    const using = await launchChromium({ webgl: false });
    onTestFinished(() => using.close());
    const page = await view(REPLAY, { using, width: 360 });
    expect(await page.locator('.stage').getAttribute('data-renderer')).toBe('canvas');
    const [red, , blue, alpha] = await page.locator('[data-planet="0"]').evaluate((planet) => {
      const [x, y] = planet.style.translate.split(' ').map(Number.parseFloat);
      return [...document.querySelector('.stage canvas').getContext('2d').getImageData(x, y, 1, 1).data];
    });
    expect(alpha).toBe(255);
    expect(red).toBeGreaterThan(2 * blue);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('a note stands on its planet until the next, and changes no result', async () => {
    const think = `if (world.time < 5) world.note(world.planets[1], world.time < 2 ? '<b>soon' : 'now');
      if (world.time === 5) world.note(world.planets[1], '');`;
    const folder = workspace({ 'noter.ts': botThat(think), 'idle.ts': botThat('') });
    const scores = async (bot) => (await folder.json(`${bot} --vs sample --game batalja -n 4 --seed 1`)).opponents[0];
    expect(await scores('noter.ts')).toMatchObject({ scores: (await scores('idle.ts')).scores, faults: 0 });
    await folder.run('play noter.ts idle.ts --game batalja');
    const page = await view('game.log', {}, folder);
    const notes = [];
    for (let turn = 0; turn < 6; turn++) {
      notes.push(await page.locator('[data-planet="1"] .notes').textContent());
      await after(page, 'ArrowRight');
    }
    expect(notes).toEqual(['<b>soon', '<b>soon', 'now', 'now', 'now', '']);
    expect(await page.locator('.row.noted').count()).toBe(2);
  });

  async function watch(running) {
    onTestFinished(() => running.kill());
    let stderr = '';
    running.stderr.on('data', (text) => (stderr += text));
    await expect.poll(() => stderr, PATIENTLY).toMatch(/http:\S+\n/);
    const [url] = /http:\S+/.exec(stderr);
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect((await fetch(new URL('/events', url))).status).toBe(404);
    return open(url);
  }

  test('play --watch shows a match while it is being played, and ends on its replay', async () => {
    // It holds up its fourth turn until the test lets it go on.
    const folder = workspace();
    const script = `n=0; while read line; do [ "$line" = S ] || continue; n=$((n+1))
      if [ $n = 4 ]; then until [ -e '${folder.path('go')}' ]; do sleep 0.05; done; fi; echo E; done`;
    folder.write('slow.sh', `#!/bin/sh\n${script}\n`);
    const running = folder.run('play expand slow.sh --game batalja --seed 1 --time-limit 120000 --watch');
    const page = await watch(running);
    await expect.poll(() => page.getByLabel('Time').getAttribute('max'), PATIENTLY).toBe('3');
    await expect.poll(() => page.locator('.status').textContent(), PATIENTLY).toBe('Live');
    folder.write('go', '');
    expect(await running).toMatchObject({ exitCode: 0, stdout: 'SCORE: 100 0' });
    await expect.poll(() => page.locator('.status').textContent(), PATIENTLY).not.toBe('Live');
    await after(page, 'End');
    expect(await planetsOn(page)).toEqual(recordedStates(folder.read('game.log')).at(-1));
  });

  test('view --watch follows a pipe that stays open', async () => {
    const log = readFileSync(kitPath('tools/batalja/fixtures/2024/ties/engine.log'), 'utf8');
    const running = workspace().run('view --watch', { stdin: 'pipe' });
    running.stdin.write(log.slice(0, 10_000));
    const page = await watch(running);
    await expect.poll(() => page.locator('.status').textContent(), PATIENTLY).toBe('Live');
    running.stdin.end(log.slice(10_000));
    expect((await running).exitCode).toBe(0);
    await expect.poll(() => after(page, 'End'), PATIENTLY).toBe(recordedStates(log).length - 1);
  });

  async function report(folder, words) {
    const facts = await folder.json(words);
    expect((await folder.run('report -o report.html')).exitCode).toBe(0);
    return { facts, page: await open(folder.path('report.html'), { width: 390 }) };
  }

  test("a batch's report has its figures and faults as text, and plays its worst and best matches", async () => {
    const name = '<img src=x onerror=alert(1)>.ts';
    const think = `if (world.time > 20) throw new Error('</pre><img src=x>');
      for (const from of world.mine) if (from.ships > 30) world.send(from, world.planets[Math.floor(13 * Math.random())], 25);`;
    const { facts, page } = await report(workspace({ [name]: botThat(think) }), [
      name,
      ...'--vs sample -n 30 --seed 1'.split(' '),
    ]);
    const [{ mean, histogram, scores }] = facts.opponents;
    expect(await page.locator('h1').textContent()).toBe(name);
    expect(await page.locator('.mean').textContent()).toBe(mean.toFixed(1));
    expect((await page.locator('.histogram span').allTextContents()).map(Number)).toEqual(
      histogram.map((bin) => bin.matches),
    );
    expect(await page.locator('.fault pre').first().textContent()).toContain('</pre><img src=x>');
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    for (const [card, score] of [
      [0, Math.min(...scores)],
      [3, Math.max(...scores)],
    ]) {
      await page.locator('.match').nth(card).click();
      await page.locator('dialog[open] .planet').first().waitFor();
      await after(page, 'End');
      const most = Math.max(score, 100 - score);
      expect(await page.locator('.status').textContent()).toBe(
        `${score > 50 ? name : 'sample'} won, ${most} to ${100 - most}`,
      );
      await page.keyboard.press('Escape');
    }
  });

  test('other runs show the pass chance, the progress of a comparison, or the cross table', async () => {
    const qualify = await report(workspace(), 'qualify expand --vs sample -n 40 --seed 1');
    const chance = Number.parseFloat(await qualify.page.locator('.headline > b').textContent());
    expect(Math.abs(chance - 100 * qualify.facts.passChance)).toBeLessThan(0.1);

    const compare = await report(workspace(), 'compare expand sample --seed 1');
    expect(await compare.page.locator('.headline > b').textContent()).toBe('Better');
    expect((await compare.page.locator('.progress polyline').getAttribute('points')).split(' ').at(-1)).toMatch(
      /^100\.00,/,
    );

    const { facts, page } = await report(workspace(), 'tournament sample attack expand -n 10 --seed 1');
    expect(await page.locator('.cross span').allTextContents()).toEqual(
      facts.ratings.flatMap(({ against }) => against.flatMap((score) => score?.toFixed(1) ?? [])),
    );
  });
});
