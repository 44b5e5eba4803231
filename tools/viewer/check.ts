// Opens replays in Chromium, checks that each shows its last recorded state, and times it.
// Usage: npx tsx tools/viewer/check.ts REPLAY...

import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { kitPath } from '../../harness/system/kit.ts';
import { launchChromium, planetsOn, visit } from '../../harness/testing/chromium.ts';
import { recordedStates } from './recorded.ts';

// From the input event until the page has drawn and laid out that moment, with a planet's forecast open.
const TIME_SEEKS = `(async () => {
  const scrubber = document.querySelector('input[type=range]');
  document.querySelector('.planet').click();
  const times = [];
  for (let seek = 1; seek <= 40; seek++) {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 50));
    const started = performance.now();
    scrubber.value = Math.round(((seek * 0.618) % 1) * scrubber.max);
    scrubber.dispatchEvent(new Event('input'));
    await new Promise(requestAnimationFrame);
    document.body.offsetHeight;
    times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b);
})()`;

const files = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'sw-bench-viewer-'));
const browser = await launchChromium();
const rows = [];
try {
  for (const file of files) {
    const html = join(folder, 'page.html');
    const started = performance.now();
    await execa(process.execPath, [kitPath('dist', 'cli.js'), 'view', file, '-o', html]);
    const commandMs = Math.round(performance.now() - started);
    const { page, problems } = await visit(browser, html);
    await planetsOn(page);
    const loadMs = Math.round(await page.evaluate<number>('performance.now()'));
    const seeks = await page.evaluate<number[]>(TIME_SEEKS);
    const states = recordedStates(readFileSync(file, 'utf8'));
    await page.getByLabel('Time').fill(String(states.length - 1));
    const endsRight = String(await planetsOn(page)) === String(states.at(-1));
    rows.push({
      file: basename(file),
      matched: endsRight && problems.length === 0,
      pageKb: Math.round(statSync(html).size / 1000),
      commandMs,
      loadMs,
      medianSeekMs: Math.round(seeks[seeks.length >> 1]),
      worstSeekMs: Math.round(Math.max(...seeks)),
    });
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
const matched = rows.filter((row) => row.matched).length;
console.table(rows);
console.log(`matched ${matched} of ${files.length}`);
process.exitCode = matched === files.length && matched > 0 ? 0 : 1;
