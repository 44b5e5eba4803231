// The private copy of a folder in which a program runs.

import {
  constants,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './reaper.ts';

const LARGE_BYTES = 2 ** 20;

const MAX_UNREMOVED = 32;

let unremoved: string[] = [];

export function copyToWorkFolder(from: string): string {
  const folder = mkdtempSync(join(scratchFolder(), 'bot-'));
  copyContents(from, folder);
  return folder;
}

/** Windows keeps a folder until the last process in it has gone, so that one is tried again later. */
export function removeWorkFolder(folder: string): void {
  unremoved = [...unremoved.slice(-MAX_UNREMOVED), folder].filter((each) => {
    try {
      rmSync(each, { recursive: true, force: true });
      return false;
    } catch {
      // At the latest, it goes with the scratch folder.
      return true;
    }
  });
}

export function copyContents(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else if (entry.isDirectory()) {
      mkdirSync(target);
      copyContents(source, target);
    } else if (isWorthLinking(source)) symlinkSync(source, target);
    else copyFileSync(source, target, constants.COPYFILE_FICLONE);
  }
}

/** A bundled runtime or library is slow to copy, and no bot writes to it. On Windows, a link takes special rights. */
function isWorthLinking(path: string): boolean {
  if (process.platform === 'win32') return false;
  const { size, mode } = statSync(path);
  return size > LARGE_BYTES && ((mode & 0o111) !== 0 || path.endsWith('.jar'));
}
