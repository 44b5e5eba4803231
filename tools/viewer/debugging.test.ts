import { describe, expect, test } from 'vitest';
import { planetsOn } from '../../harness/testing/chromium.ts';
import { botThat, lacks, workspace } from '../../harness/testing/workspace.ts';
import { after, clippedOn, PHONE, REPLAY, useChromium } from './testing/pages.ts';

// It prints all the planets when its forecast first says that it will lose one.
const WORRIER = botThat(
  `const planets = world.planets.map(({ owner, ships }) => ({ neutral: 0, me: 1, enemy: 2 })[owner] + ':' + ships);
  for (const from of world.mine) {
    const isLost = world.forecast.at(from).owner !== 'me';
    if (isLost && !warned.has(from.id)) console.log('losing', from.id, 'among', planets.join(' '));
    isLost ? warned.add(from.id) : warned.delete(from.id);
    world.note(from, isLost ? 'it will be lost unless help comes' : 'safe for the time being');
    const to = best(world.neutrals, (planet) => -planet.ships - from.distanceTo(planet));
    if (to && !isLost && from.ships > 20) world.send(from, to, 15);
  }`,
  { before: 'const warned = new Set();' },
);

describe.skipIf(lacks('chromium'))('debugging in Chromium', () => {
  const { view } = useChromium();

  async function worrier(device) {
    const folder = workspace({ 'worrier.ts': WORRIER });
    await folder.run('play worrier.ts expand --seed 3');
    return { folder, page: await view('game.replay', device, folder) };
  }

  test('each log line leads to the planets and the forecast that its bot saw, and forks there', async () => {
    const { folder, page } = await worrier();
    await page.getByLabel('Filter the log').fill('losing');
    await after(page);
    const lines = await page.locator('.row bdi').allTextContents();
    expect(lines.length).toBeGreaterThan(3);
    await page.keyboard.press('Tab');
    for (const [index, line] of lines.entries()) {
      await page.keyboard.press(index === 0 ? 'Enter' : 'ArrowDown');
      const [, planet, , ...planets] = line.split(' ');
      expect(await planetsOn(page)).toEqual(planets);
      await page.locator(`[data-planet="${planet}"]`).dispatchEvent('click');
      await after(page);
      expect(await page.locator('.outcome').textContent()).toMatch(
        /^On the way: .* it (falls to expand|turns neutral) at/,
      );
    }

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const command = await page.evaluate(() => navigator.clipboard.readText());
    await folder.run('play sample sample --seed 1');
    await folder.json(command.replace('npx sw-bench ', ''));
    expect(folder.read('fork.logs/seat1.log')).toContain(lines.at(-1));
  });

  test('a selected command stays selected in full as the match steps on', async () => {
    const page = await view(REPLAY);
    await page.locator('.fork code').click();
    await after(page, 'ArrowRight');
    expect(await page.evaluate(() => String(getSelection()))).toMatch(/^npx sw-bench play .* --at 0\.1\d*$/);
  });

  test('a wipe-out ends with the loser empty-handed, and the last capture in the log', async () => {
    const folder = workspace();
    await folder.run('play champion expand --seed 3');
    for (const [source, loser, lastEvent] of [
      ['game.replay', 2, 'loses #7, which turns neutral'],
      [REPLAY, 1, 'takes #10'],
    ]) {
      const page = await view(source, {}, folder);
      await after(page, 'End');
      expect(await page.locator('.status').textContent()).toContain('won, 100 to 0');
      expect((await planetsOn(page)).filter((planet) => planet.startsWith(`${loser}:`))).toEqual([]);
      expect(await page.locator(`.ships[data-seat="${loser - 1}"]`).textContent()).toBe('0');
      expect(await page.locator('.row bdi').last().textContent()).toBe(lastEvent);
    }
  });

  test('the result of a mirror match names the colour that won', async () => {
    const folder = workspace();
    const { scores } = await folder.json('play sample sample --seed 1');
    const page = await view('game.replay', {}, folder);
    await after(page, 'End');
    expect(await page.locator('.status').textContent()).toContain(`sample (${scores[0] > 50 ? 'orange' : 'blue'}) won`);
  });

  test('on a phone, nothing is cut off, no label covers another, and the log stays under the finger', async () => {
    const { page } = await worrier(PHONE);
    await page.getByLabel('Time').fill('40');
    await after(page);
    const row = page.locator('.row.noted:not(.future)').last();
    await row.scrollIntoViewIfNeeded();
    const [handle, before] = [await row.elementHandle(), await row.boundingBox()];
    await handle.tap();
    await after(page);
    expect(await page.locator('.planet-panel .note').count()).toBe(1);
    expect(await handle.boundingBox()).toEqual(before);
    expect(await clippedOn(page)).toEqual([]);

    expect(await page.locator('.planet :is(b, i):visible').count()).toBe(2 * 13);
    const boxes = await page
      .locator('.planet > :visible')
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(2 * 13);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });

  test('by touch, there are buttons for what the keys do, and a swipe over a chart scrolls the page', async () => {
    const page = await view(REPLAY, PHONE);
    expect((await page.getByLabel('Time').boundingBox()).width).toBeGreaterThan(250);
    const capture = await after(page, ']');
    await page.getByLabel('Next capture').tap();
    await page.getByLabel('Next capture').tap();
    expect(await after(page)).toBeGreaterThan(capture);
    await page.getByLabel('Previous capture').tap();
    await page.getByLabel('Previous capture').tap();
    expect(await after(page)).toBe(capture);

    const chart = await page.locator('.chart.ships .u-over').boundingBox();
    const [x, y] = [chart.x + 0.8 * chart.width, chart.y + chart.height / 2];
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (const up of [20, 60, 120]) await touch('touchMove', { x, y: y - up });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await after(page)).toBe(capture);
  });
});
