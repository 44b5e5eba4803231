import { readFileSync } from 'node:fs';
import type { Assets } from '../../analysis/viewer/page.ts';
import { kitPath } from '../system/kit.ts';

export function readAssets(): Assets {
  const [script, style] = ['viewer.js', 'viewer.css'].map((file) => readFileSync(kitPath('dist', file), 'utf8'));
  return { script, style };
}
