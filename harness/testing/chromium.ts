import { pathToFileURL } from 'node:url';
import { execaSync } from 'execa';
import { type Browser, chromium, type Page } from 'playwright-core';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export function launchChromium({ webgl = true } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: execaSync('which', ['chromium']).stdout,
    args: [...QUIET, webgl ? '--enable-unsafe-swiftshader' : '--disable-3d-apis'],
  });
}

export interface Visit {
  readonly page: Page;
  /** Console errors, exceptions, dialogs, and requests for anything but the page and its own folder. */
  readonly problems: string[];
}

/** Opens a file or an address. A replay opens paused, as it does for anyone who asks for reduced motion. */
export async function visit(browser: Browser, place: string, { width = 1280, hasTouch = false } = {}): Promise<Visit> {
  const url = place.startsWith('http:') ? place : pathToFileURL(place).href;
  const page = await browser.newPage({ viewport: { width, height: 800 }, hasTouch, reducedMotion: 'reduce' });
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('dialog', (dialog) => problems.push(`dialog: ${dialog.message()}`));
  page.on('request', (request) => request.url().startsWith(url) || problems.push(`request: ${request.url()}`));
  await page.goto(url);
  return { page, problems };
}

/** Each planet's owner and count as the page shows them, once it has drawn what it was last asked to. */
export async function planetsOn(page: Page): Promise<string[]> {
  await page.locator('.planet[data-player]').first().waitFor({ state: 'attached' });
  return page.evaluate(`new Promise(requestAnimationFrame).then(() =>
    [...document.querySelectorAll('.planet')].map((planet) => planet.dataset.player + ':' + /(\\d+) ships$/.exec(planet.ariaLabel)[1]))`);
}
