// What the browser tests share.

import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { kitPath } from '../../../harness/system/kit.ts';
import { launchChromium, planetsOn, visit } from '../../../harness/testing/chromium.ts';
import { workspace } from '../../../harness/testing/workspace.ts';

export const REPLAY = kitPath('analysis/viewer/fixtures/drip-grow-101.replay');
export const PATIENTLY = { timeout: 60_000 };
export const PHONE = { width: 390, hasTouch: true };

/** One Chromium for the tests of a `describe`. WebGL in software is costly, so it is off unless asked for. */
export function useChromium({ webgl = false } = {}) {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium({ webgl });
  });
  afterAll(() => browser.close());

  /** The test fails if the page logs an error, other than the `expected` ones. */
  async function open(place, { expected = /^$/, ...device } = {}) {
    const { page, problems } = await visit(browser, place, device);
    onTestFinished(async () => {
      await page.close();
      expect(problems.filter((problem) => !expected.test(problem))).toEqual([]);
    });
    return page;
  }

  async function view(source, device = {}, folder = workspace()) {
    expect((await folder.run(['view', source, '-o', 'page.html'])).exitCode).toBe(0);
    const page = await open(folder.path('page.html'), device);
    await planetsOn(page);
    return page;
  }
  return { open, view };
}

/** Presses keys, and returns the frame that the page then shows. */
export async function after(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await planetsOn(page);
  return Number(await page.getByLabel('Time').inputValue());
}

/** The texts that stick out of the window, or that their box cuts off or scrolls sideways. */
export function clippedOn(page) {
  return page.evaluate(() =>
    // The map cuts long notes short on purpose, and the planet's panel has them in full.
    [...document.querySelectorAll('html, body *:not(.map, .map *, svg *, select *)')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const isCut =
          getComputedStyle(element).overflowX !== 'visible' && element.scrollWidth > element.clientWidth + 1;
        return width > 0 && element.checkVisibility() && (left < -1 || right > innerWidth + 1 || isCut);
      })
      .map((element) => `${element.localName}.${element.className}: ${element.textContent.slice(0, 40)}`),
  );
}
