import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Assets } from '../../analysis/viewer/page.ts';
import { trying } from '../errors.ts';
import { kitPath } from '../kit.ts';
import { writeWhole } from '../runs/json-file.ts';

export function readAssets(): Assets {
  const [script, style] = ['viewer.js', 'viewer.css'].map((file) => readFileSync(kitPath('dist', file), 'utf8'));
  return { script, style };
}

export function savePage(path: string, page: string): void {
  trying(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, (draft) => writeFileSync(draft, page));
  });
}

/** Only for someone at a terminal. The address has been printed, so a machine with no browser loses nothing. */
export async function openInBrowser(url: string): Promise<void> {
  if (!process.stderr.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be started; open that address yourself.'));
}
