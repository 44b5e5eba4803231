import { readFileSync } from 'node:fs';
import type { Assets } from '../../analysis/viewer/page.ts';
import { kitPath } from '../kit.ts';

export function readAssets(): Assets {
  const [script, style] = ['viewer.js', 'viewer.css'].map((file) => readFileSync(kitPath('dist', file), 'utf8'));
  return { script, style };
}

/** Only for someone at a terminal. The address has been printed, so a machine with no browser loses nothing. */
export async function openInBrowser(url: string): Promise<void> {
  if (!process.stderr.isTTY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be started; open that address yourself.'));
}
