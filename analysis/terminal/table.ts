import { stripVTControlCharacters } from 'node:util';
import Table from 'cli-table3';
import { paint } from './style.ts';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const NO_BORDERS = Object.fromEntries(BORDERS.split(' ').map((name) => [name, '']));

export const GAP = '  ';

/** Columns without lines between them. `aligns` has an `l` or an `r` for each. */
export function table(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
  aligns: string,
): string {
  const layout = new Table({
    head: head.map((title) => paint('dim', title)),
    chars: { ...NO_BORDERS, middle: GAP },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: [...aligns].map((align) => (align === 'r' ? 'right' : 'left')),
  });
  layout.push(...rows.map((row) => [...row]));
  return layout.toString().replace(/ +$/gm, '');
}

/** The terminal's width, or else the usual one. */
export const screenWidth = (): number => process.stdout.columns || 80;

export const widthOf = (text: string): number =>
  Math.max(
    ...stripVTControlCharacters(text)
      .split('\n')
      .map((line) => [...line].length),
  );

export const fits = (text: string): boolean => widthOf(text) <= screenWidth();
