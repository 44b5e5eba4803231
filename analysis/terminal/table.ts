import Table from 'cli-table3';
import { paint } from './style.ts';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';
const NO_BORDERS = Object.fromEntries(BORDERS.split(' ').map((name) => [name, '']));

/** Columns without lines between them. `aligns` has an `l` or an `r` for each. */
export function table(
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
  aligns: string,
): string {
  const layout = new Table({
    head: head.map((title) => paint('dim', title)),
    chars: { ...NO_BORDERS, middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: [...aligns].map((align) => (align === 'r' ? 'right' : 'left')),
  });
  layout.push(...rows.map((row) => [...row]));
  return layout.toString().replace(/ +$/gm, '');
}
