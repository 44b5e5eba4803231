// Undoes what editors, zip tools and file systems do to a bot's files.

import { COMPILE } from './launchers.ts';
import { edited, isBinary, type Tree, type TreeFile } from './tree.ts';

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/** The system that a compiled program is for, by its first bytes. */
export function systemOfBinary(file: TreeFile): 'Linux' | 'macOS' | 'Windows' | undefined {
  const start = isBinary(file) ? file.bytes.toString('hex', 0, 8) : '';
  if (start.startsWith('7f454c46')) return 'Linux';
  if (start.startsWith('4d5a')) return 'Windows';
  // A universal binary begins as a Java class does, but a small count follows.
  return /^(cffaedfe|cafebabe0000000)/.test(start) ? 'macOS' : undefined;
}

/**
 * Run bits follow from what the files hold, since Windows keeps none and a USB stick sets them all. Each fault that
 * would have stopped the bot on the judge is added to `faults`.
 */
export function mended(tree: Tree, entry: string, faults: string[]): Tree {
  const scripts = [...tree].filter(([path, file]) => path === entry || isScript(path, file));
  const called = new Set(
    scripts.flatMap(([, file]) => (isBinary(file) ? [] : (file.bytes.toString().match(/(?<=\.\/)[\w/.-]+/g) ?? []))),
  );
  return new Map(
    [...tree].map(([path, file]) => {
      if (isBinary(file)) return [path, { ...file, executable: systemOfBinary(file) !== undefined }];
      const isStarted = path === entry || path === COMPILE;
      if (isScript(path, file) || (isStarted && !path.includes('.')))
        return [path, mendScript(path, file, isStarted, faults)];
      return [path, { ...mendSource(path, file, faults), executable: called.has(path) && !path.includes('.') }];
    }),
  );
}

const isScript = (path: string, { bytes }: TreeFile): boolean =>
  path.endsWith('.sh') || bytes.toString('latin1', 0, 5).replace(BYTE_ORDER_MARK, '').startsWith('#!');

function mendScript(path: string, file: TreeFile, isStarted: boolean, faults: string[]): TreeFile {
  const text = file.bytes.toString('latin1');
  if (text.includes('\r')) faults.push(`${path} has Windows line ends (CRLF)`);
  if (BYTE_ORDER_MARK.test(text)) faults.push(`${path} begins with a byte-order mark`);
  if (isStarted && !file.executable) faults.push(`${path} is not executable (chmod +x)`);
  return { ...edited(file, () => text.replace(BYTE_ORDER_MARK, '').replace(/\r\n?/g, '\n')), executable: true };
}

function mendSource(path: string, file: TreeFile, faults: string[]): TreeFile {
  if (!path.endsWith('.java') || !BYTE_ORDER_MARK.test(file.bytes.toString('latin1', 0, 3))) return file;
  faults.push(`${path} begins with a byte-order mark, which javac refuses`);
  return edited(file, (text) => text.replace(BYTE_ORDER_MARK, ''));
}
