import { createHash } from 'node:crypto';
import { basename, posix } from 'node:path';
import { HASH_LENGTH, type ProgramBuild } from '../../model/build.ts';
import { UsageError } from '../../system/errors.ts';
import type { BotSource } from '../locate.ts';
import { javaParameters } from './java-parameters.ts';
import { COMPILE, gameStartedBy, launcherOf, PROGRAM_ENTRIES, RUN, SUBMISSION_FOLDERS } from './launchers.ts';
import { MANIFEST, parseManifest } from './manifest.ts';
import { edited, isBinary, readScript, readTree, script, sorted, type Tree, type TreeFile } from './tree.ts';

const MAKEFILES = ['Makefile', 'makefile', 'GNUmakefile'];

export async function snapshotProgram({ kind, path }: BotSource): Promise<ProgramBuild> {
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
  if (entry === RUN && !tree.has(COMPILE) && MAKEFILES.some((file) => tree.has(file))) {
    tree.set(COMPILE, script('make'));
    mended.push(`it has a Makefile but no ${COMPILE}, so make was run`);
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
    parameters: { ...manifest.parameters, ...javaParameters(tree, origin) },
    entry,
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
  const entries = [...tree.keys()].filter((path) => PROGRAM_ENTRIES.includes(posix.basename(path)));
  const folders = new Set(entries.map((path) => posix.dirname(path)));
  const [folder] = folders;
  if (folders.size !== 1 || folder === '.') return new Map(tree);
  if (!SUBMISSION_FOLDERS.includes(folder))
    mended.push(`its files are inside the folder ${folder}/, and the judge looks for them at the root`);
  const inside = [...tree].filter(([path]) => path.startsWith(`${folder}/`));
  return new Map(inside.map(([path, file]) => [posix.relative(folder, path), file]));
}

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/** Undoes what Windows editors and zip tools do to files. */
function mend(path: string, file: TreeFile, isStarted: boolean, mended: string[]): TreeFile {
  if (isBinary(file))
    return { ...file, executable: file.executable || file.bytes.toString('latin1', 0, 4) === '\x7fELF' };
  const text = file.bytes.toString('latin1');
  const hasShebang = text.replace(BYTE_ORDER_MARK, '').startsWith('#!');
  const isScript = path.endsWith('.sh') || hasShebang || (isStarted && !path.includes('.'));
  if (path.endsWith('.java') && BYTE_ORDER_MARK.test(text)) {
    mended.push(`${path} begins with a byte-order mark, which javac refuses`);
    return edited(file, () => text.replace(BYTE_ORDER_MARK, ''));
  }
  if (!isScript) return file;
  if (text.includes('\r')) mended.push(`${path} has Windows line ends (CRLF)`);
  if (BYTE_ORDER_MARK.test(text)) mended.push(`${path} begins with a byte-order mark`);
  if (isStarted && !file.executable) mended.push(`${path} is not executable (chmod +x)`);
  return { ...edited(file, () => text.replace(BYTE_ORDER_MARK, '').replace(/\r\n?/g, '\n')), executable: true };
}
