import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planetsOn } from '../../harness/testing/chromium.ts';
import { botThat, lacks, workspace } from '../../harness/testing/workspace.ts';
import { after, clippedOn, PHONE, useChromium } from './testing/pages.ts';

describe.skipIf(lacks('chromium'))('a report in Chromium, on a phone', () => {
  const { open } = useChromium();

  async function report(folder, words) {
    const facts = await folder.json(words);
    expect((await folder.run('report -o report.html')).exitCode).toBe(0);
    const page = await open(folder.path('report.html'), PHONE);
    expect(await clippedOn(page)).toEqual([]);
    return { facts, page };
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

    for (const [gallery, score] of [
      ['Worst', Math.min(...scores)],
      ['Best', Math.max(...scores)],
    ]) {
      await page.locator(`section:has(h2:text('${gallery}')) .match`).first().click();
      await page.locator('dialog[open] .planet').first().waitFor();
      await after(page, 'End');
      const most = Math.max(score, 100 - score);
      expect(await page.locator('.status').textContent()).toBe(
        `${score > 50 ? name : 'sample'} won, ${most} to ${100 - most}`,
      );
      expect(await clippedOn(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await page.waitForURL(/html$/);
    }
  });

  test('other runs show the pass chance, or the progress of a comparison', async () => {
    const qualify = await report(workspace(), 'qualify expand --vs sample -n 40 --seed 1');
    const chance = Number.parseFloat(await qualify.page.locator('.headline > b').textContent());
    expect(Math.abs(chance - 100 * qualify.facts.passChance)).toBeLessThan(0.1);

    const compare = await report(workspace(), 'compare expand sample --seed 1');
    expect(await compare.page.locator('.headline > b').textContent()).toBe('Better');
    expect((await compare.page.locator('.progress polyline').getAttribute('points')).split(' ').at(-1)).toMatch(
      /^100\.00,/,
    );
  });

  test('a match to watch can be watched, and Back returns to the report', async () => {
    const { facts, page } = await report(workspace(), 'expand --vs champion -n 60 --seed 1');
    await page.locator('.to-watch .match').first().click();
    await planetsOn(page);
    expect(await page.locator('.caption').textContent()).toContain(`seed ${facts.weaknesses.watch[0].seed}`);
    await page.goBack();
    await page.locator('dialog').waitFor({ state: 'hidden' });
    expect(await page.locator('h1').textContent()).toBe('expand');
    await page.goForward();
    await page.locator('dialog[open] .planet').first().waitFor();
  });

  test('a cross table of 13 fits a phone and a desktop, and leads to the matches of any pairing', async () => {
    const think = (ships) =>
      `for (const from of world.mine) if (from.ships > ${ships}) world.send(from, world.planets[from.id % 12 + 1], ${ships});`;
    const teams = Array.from({ length: 13 }, (_, team) => [
      `uploads/the-team-with-number-${team}/bot.ts`,
      botThat(think(9 + team)),
    ]);
    const folder = workspace({ ...Object.fromEntries(teams), 'broken.ts': 'export default <b>' });
    const { facts, page } = await report(folder, [
      'tournament',
      'broken.ts',
      ...teams.map(([name]) => name),
      '-n',
      '2',
      '--seed',
      '1',
    ]);
    const { ratings, pairings } = facts;
    expect(await page.locator('.cross a').allTextContents()).toEqual(
      ratings.flatMap(({ against }) => against.flatMap((score) => score?.toFixed(1) ?? [])),
    );
    expect(await page.locator('.cross tbody th').first().textContent()).toMatch(/^1\. the-team-with-number-\d+$/);
    expect(await page.locator('section:has(h2:text("Left out"))').textContent()).toContain(facts.leftOut[0].cause);
    expect(statSync(folder.path('report.html')).size).toBeLessThan(1_500_000);

    await page.locator('.cross tbody tr').nth(4).locator('td').nth(8).locator('a').click();
    const shown = page.locator('.pairing:visible');
    const [bot, name] = await shown.locator('h2 bdi').allTextContents();
    expect([bot, name].sort()).toEqual([ratings[4].name, ratings[8].name].sort());
    await shown.locator('[data-match]').nth(1).click();
    expect(await clippedOn(page)).toEqual([]);
    const { bots, scores } = await folder.json(
      (await shown.locator('code').textContent()).replace('npx sw-bench ', ''),
    );
    // Seats go by name, and change over for the second match.
    expect(bots).toEqual([bot, name].sort().reverse());
    expect(scores[bots.indexOf(bot)]).toBe(
      pairings.find((pairing) => pairing.bot === bot && pairing.name === name).scores[1],
    );

    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await clippedOn(page)).toEqual([]);
  });
});
