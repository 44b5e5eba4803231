import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planetsOn } from '../../harness/testing/chromium.ts';
import { botThat, lacks, workspace } from '../../harness/testing/workspace.ts';
import { recordedStates } from './recorded.ts';
import { after, PATIENTLY, REPLAY, useChromium } from './testing/pages.ts';

describe.skipIf(lacks('chromium'))('a replay in Chromium', () => {
  const { view } = useChromium();

  test.each(['spacewar', 'batalja', 'batalja-2v2'])('scrubbing %s shows the recorded counts', async (game) => {
    const folder = workspace();
    await folder.run(`play expand attack --game ${game} --seed 3 -f match.txt`);
    const states = recordedStates(folder.read('match.txt'));
    const page = await view('match.txt', {}, folder);
    for (const frame of [0, states.length - 1, 1, states.length >> 1, states.length >> 2]) {
      await page.getByLabel('Time').fill(String(frame));
      expect(await planetsOn(page)).toEqual(states[frame]);
    }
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
    // The capture comes between two readings, and so does the end.
    expect(await after(page, 'Home', ']')).toBe(states.findIndex((state) => owned(state) > 2) - 1);
    expect(owned(await planetsOn(page))).toBe(3);
    expect(await after(page, 'End')).toBe(states.length);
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
    await expect.poll(() => after(page), PATIENTLY).toBe(states.length);

    await page.locator('.chart.ships .u-over').click();
    expect(Math.abs((await after(page)) - states.length / 2)).toBeLessThan(3);
  });

  test('a drag orbits the camera, and its button or R puts it back', async () => {
    const page = await view(REPLAY);
    const home = () => after(page).then(async () => (await page.locator('[data-planet="0"]').boundingBox()).x);
    const before = await home();
    await page.mouse.move(300, 100);
    await page.mouse.down();
    await page.mouse.move(450, 100, { steps: 3 });
    await page.mouse.up();
    expect(Math.abs((await home()) - before)).toBeGreaterThan(50);
    await page.getByLabel('Reset the camera').click();
    expect(await home()).toBeCloseTo(before, 0);
    await page.mouse.move(300, 200);
    await page.mouse.wheel(0, 300);
    await expect.poll(home, PATIENTLY).not.toBeCloseTo(before, 0);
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
      .locator('.planet-panel tbody td')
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
    expect(await page.locator('.planet-panel').textContent()).toContain('1 later fleet');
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
    const states = recordedStates(cut.slice(0, cut.lastIndexOf('\n')));
    await page.getByLabel('Time').fill(String(states.length - 1));
    expect(await planetsOn(page)).toEqual(states.at(-1));
    await after(page, 'End');
    expect(await page.locator('.status').textContent()).toContain('before the end');
  });

  test('without WebGL, and at the width of a phone, it still draws the game', async () => {
    const page = await view(REPLAY, { width: 360 });
    expect(await page.locator('.map').getAttribute('data-renderer')).toBe('canvas');
    const [red, , blue, alpha] = await page.locator('[data-planet="0"]').evaluate((planet) => {
      const [x, y] = planet.style.translate.split(' ').map(Number.parseFloat);
      return [...document.querySelector('.map canvas').getContext('2d').getImageData(x, y, 1, 1).data];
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
});

describe.skipIf(lacks('chromium'))('with WebGL', () => {
  const { view } = useChromium({ webgl: true });

  test('a game in space is drawn in three dimensions', async () => {
    const page = await view(REPLAY);
    expect(await page.locator('.map').getAttribute('data-renderer')).toBe('webgl');
  });
});
