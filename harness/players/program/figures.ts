import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Figures, withFigure } from '../../../sdk/figures.ts';
import { linesOf } from '../../../sdk/text.ts';

const FIGURES_FILE = 'sw-bench-figures.txt';
const MAX_BYTES = 2 ** 24;

/** A program's own figures for a match: the `name value` lines that it left in its folder. */
export function readFigures(folder: string): Figures | undefined {
  const path = join(folder, FIGURES_FILE);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
  let figures: Figures | undefined;
  for (const { words } of linesOf(readFileSync(path, 'utf8')))
    if (words.length > 1) figures = withFigure(figures, words.slice(0, -1).join(' '), Number(words.at(-1)));
  return figures;
}
