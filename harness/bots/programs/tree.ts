import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { trying, UsageError } from '../../system/errors.ts';

export interface TreeFile {
  readonly bytes: Buffer;
  readonly executable: boolean;
}

/** A bot's files in memory, by their paths with forward slashes. */
export type Tree = Map<string, TreeFile>;

export const script = (...lines: string[]): TreeFile => ({
  bytes: Buffer.from(`#!/bin/sh\n${lines.join('\n')}\n`),
  executable: true,
});

export const textFile = (text: string): TreeFile => ({ bytes: Buffer.from(text), executable: false });

export const isBinary = ({ bytes }: TreeFile): boolean => bytes.subarray(0, 8000).includes(0);

/** Rewrites a text file. Latin-1 carries any encoding's bytes through unchanged. */
export function edited(file: TreeFile, edit: (text: string) => string): TreeFile {
  return { ...file, bytes: Buffer.from(edit(file.bytes.toString('latin1')), 'latin1') };
}

export function editedTree(tree: Tree, edit: (text: string) => string): Tree {
  return new Map([...tree].map(([path, file]) => [path, isBinary(file) ? file : edited(file, edit)]));
}

export const withLf = (tree: Tree): Tree => editedTree(tree, (text) => text.replaceAll('\r\n', '\n'));

export const sorted = (tree: Tree): [string, TreeFile][] => [...tree].sort(([a], [b]) => (a < b ? -1 : 1));

/** What editors, version control and operating systems leave in any folder. */
export const isToolLitter = (path: string): boolean =>
  /(^|\/)(\.git|\.svn|\.idea|\.vscode|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|__MACOSX|__pycache__)(\/|$)|~$|\.swp$/.test(
    path,
  );

/** That, and what the kit itself writes beside a bot. It is no part of the bot, and must not change its hash. */
export const isLitter = (path: string): boolean =>
  isToolLitter(path) ||
  /^(result\.txt|game\.log|[^/]*\.replay|[^/]*-submission(\.zip)?)(\/|$)|\.logs(\/|$)|\.tuned\.json$/.test(path);

/** The files below a folder of a tree, by their paths from there. */
export function subtree(tree: Tree, folder: string): Tree {
  const prefix = folder === '.' ? '' : `${folder}/`;
  return new Map(
    [...tree].flatMap(([path, file]) => (path.startsWith(prefix) ? [[path.slice(prefix.length), file]] : [])),
  );
}

export const filtered = (tree: Tree, isKept: (path: string, file: TreeFile) => boolean): Tree =>
  new Map([...tree].filter(([path, file]) => isKept(path, file)));

const MAX_MEGABYTES = 256;
const MAX_FILES = 10_000;

/** Counts files before they are read, so that a bot past the limits is refused quickly. */
export function allowance(origin: string): (bytes: number) => void {
  let files = 0;
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (++files > MAX_FILES || total > MAX_MEGABYTES * 2 ** 20)
      throw new UsageError(`${origin} is over the limit for a bot: ${MAX_MEGABYTES} MB in ${MAX_FILES} files`);
  };
}

/** Reads these entries of a folder (by default all of them), and everything below them. */
export function readTree(folder: string, entries?: readonly string[]): Tree {
  const admit = allowance(folder);
  const found: { path: string; executable: boolean }[] = [];
  const visit = (path: string): void => {
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    if (stats === undefined || isLitter(path)) return;
    admit(stats.isFile() ? stats.size : 0);
    // Windows has no run bits, so none can be missing there.
    if (stats.isFile()) found.push({ path, executable: process.platform === 'win32' || (stats.mode & 0o111) !== 0 });
    if (!stats.isDirectory()) return;
    const names = readdirSync(join(folder, path));
    if (!isKitsOwn(path, names)) for (const name of names) visit(`${path}/${name}`);
  };
  return trying(`read ${folder}`, () => {
    for (const entry of entries ?? readdirSync(folder)) visit(entry);
    // macOS may keep an accent apart from its letter, where source code has one character.
    return new Map(
      found.map(({ path, executable }) => [path.normalize(), { bytes: readFileSync(join(folder, path)), executable }]),
    );
  });
}

/** The installed kit and its stored runs, in a bot's folder where the user also works. */
function isKitsOwn(path: string, names: readonly string[]): boolean {
  if (path === 'node_modules') return names.includes('sw-bench') || names.includes('esbuild');
  return names.includes('bots') && names.some((name) => /^\d{8}-\d{6}-/.test(name));
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [path, { bytes, executable }] of tree) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: executable ? 0o755 : 0o644 });
  }
}
