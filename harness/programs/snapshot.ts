import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { HASH_LENGTH, type ProgramBuild } from '../bots/build.ts';
import type { BotSource } from '../bots/locate.ts';
import { UsageError } from '../errors.ts';
import { COMPILE, gameStartedBy, launcherOf, PROGRAM_ENTRIES, RUN } from './launchers.ts';
import { MANIFEST, parseManifest } from './manifest.ts';
import { edited, isBinary, readScript, readTree, script, sorted, type Tree, type TreeFile } from './tree.ts';

export async function snapshotProgram({ kind, path }: BotSource): Promise<ProgramBuild> {
  if (process.platform === 'win32')
    throw new UsageError(`${path} is a program, and programs need a POSIX shell: use WSL`);
  if (kind === 'zip') return programOf(await (await import('./zip.ts')).readZip(path), path);
  return kind === 'script' ? programOf(readScript(path), path, basename(path)) : programOf(readTree(path), path);
}

/** Freezes a bot's files as a folder that `run.sh` starts. `origin` names it in messages. */
export function programOf(files: Tree, origin: string, mainFile?: string): ProgramBuild {
  const mended: string[] = [];
  const tree = mainFile === undefined ? unwrapped(files, mended) : new Map(files);
  const entry = mainFile ?? PROGRAM_ENTRIES.find((file) => tree.has(file));
  if (entry === undefined)
    throw new UsageError(`${origin} holds no bot: it needs one of ${PROGRAM_ENTRIES.join(', ')} at its root`);
  for (const [path, file] of tree) tree.set(path, mend(path, file, [entry, COMPILE].includes(path), mended));

  if (entry !== RUN) {
    const { compile, run } = launcherOf(entry, tree.get(entry)?.bytes.subarray(0, 2).toString() === '#!');
    tree.set(RUN, script(`exec ${run}`));
    if (compile && (mainFile !== undefined || !tree.has(COMPILE))) tree.set(COMPILE, script(compile));
  }
  const manifest = parseManifest(tree.get(MANIFEST)?.bytes, origin);
  const stored = sorted(tree).map(([path, { bytes, executable }]) => ({
    path,
    base64: bytes.toString('base64'),
    executable,
  }));
  const hash = createHash('sha256').update(JSON.stringify(stored)).digest('hex').slice(0, HASH_LENGTH);
  return {
    kind: 'program',
    hash,
    codeHash: hash,
    parameters: manifest.parameters,
    files: stored,
    game: manifest.game ?? gameStartedBy(entry),
    clock: manifest.clock,
    mended,
  };
}

export function treeOf({ files }: ProgramBuild): Tree {
  return new Map(
    files.map(({ path, base64, executable }) => [path, { bytes: Buffer.from(base64, 'base64'), executable }]),
  );
}

/** Zipping a folder, rather than its files, puts them all one level down. */
function unwrapped(tree: Tree, mended: string[]): Tree {
  const paths = [...tree.keys()];
  const folder = paths[0]?.match(/^[^/]+\//)?.[0];
  if (folder === undefined || !paths.every((path) => path.startsWith(folder))) return new Map(tree);
  mended.push(`its files are inside the folder ${folder}, and the judge looks for them at the root`);
  return unwrapped(new Map([...tree].map(([path, file]) => [path.slice(folder.length), file])), []);
}

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/** Undoes what Windows editors and zip tools do to scripts. */
function mend(path: string, file: TreeFile, isStarted: boolean, mended: string[]): TreeFile {
  if (isBinary(file))
    return { ...file, executable: file.executable || file.bytes.toString('latin1', 0, 4) === '\x7fELF' };
  const text = file.bytes.toString('latin1');
  const hasShebang = text.replace(BYTE_ORDER_MARK, '').startsWith('#!');
  const isScript = path.endsWith('.sh') || hasShebang || (isStarted && !path.includes('.'));
  if (!isScript) return file;
  if (text.includes('\r\n')) mended.push(`${path} has Windows line ends (CRLF)`);
  if (BYTE_ORDER_MARK.test(text)) mended.push(`${path} begins with a byte-order mark`);
  if (isStarted && !file.executable) mended.push(`${path} is not executable (chmod +x)`);
  return { ...edited(file, () => text.replace(BYTE_ORDER_MARK, '').replaceAll('\r\n', '\n')), executable: true };
}
