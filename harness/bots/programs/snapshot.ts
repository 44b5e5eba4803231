import { createHash } from 'node:crypto';
import { basename, posix } from 'node:path';
import { HASH_LENGTH, type ProgramBuild } from '../../model/build.ts';
import type { BotSource } from '../locate.ts';
import { type FoundBot, findBot } from './find-bot.ts';
import { javaParameters } from './java-parameters.ts';
import { COMPILE, gameStartedBy, launcherOf, RUN, SUBMISSION_FOLDERS } from './launchers.ts';
import { MANIFEST, parseManifest } from './manifest.ts';
import { mended } from './mend.ts';
import { readScript } from './named-files.ts';
import { readTree, script, sorted, type Tree } from './tree.ts';

const MAKEFILES = ['Makefile', 'makefile', 'GNUmakefile'];

export async function snapshotProgram({ kind, path }: BotSource): Promise<ProgramBuild> {
  if (kind === 'zip') {
    const found = findBot(await (await import('./zip.ts')).readZip(path), path);
    return snapshotOf(found, path, missingScripts(found));
  }
  if (kind !== 'script') return snapshotOf(findBot(readTree(path), `the folder ${path}`), path);
  const tree = readScript(path);
  // A compile.sh beside a lone file belongs to some other bot.
  if (basename(path) !== COMPILE) tree.delete(COMPILE);
  return snapshotOf({ tree, entry: basename(path).normalize(), folder: '.' }, path);
}

/** Freezes a bot's files as a folder that `run.sh` starts. `origin` names it in messages. */
export const programOf = (files: Tree, origin: string): ProgramBuild => snapshotOf(findBot(files, origin), origin);

/** A zip may be handed in as it is, so it must hold the scripts that the kit would write for a folder. */
function missingScripts({ tree, entry }: FoundBot): string[] {
  if (entry !== RUN && gameStartedBy(entry) !== undefined) return [];
  return [RUN, COMPILE].filter((path) => !tree.has(path)).map((path) => `it has no ${path}`);
}

function snapshotOf({ tree: saved, entry, folder }: FoundBot, origin: string, faults: string[] = []): ProgramBuild {
  if (folder !== '.' && !SUBMISSION_FOLDERS.includes(posix.basename(folder)))
    faults.push(`its files are inside the folder ${folder}/, and the judge looks for them at the root`);
  const tree = mended(saved, entry, faults);
  if (entry !== RUN) {
    const { compile, run } = launcherOf(entry, tree.get(entry)?.bytes.subarray(0, 2).toString() === '#!');
    tree.set(RUN, script(`exec ${run}`));
    if (compile && !tree.has(COMPILE)) tree.set(COMPILE, script(compile));
  } else if (!tree.has(COMPILE) && MAKEFILES.some((file) => tree.has(file))) {
    tree.set(COMPILE, script('make'));
    faults.push(`it has a Makefile but no ${COMPILE}, so make was run`);
  }
  const manifest = parseManifest(tree.get(MANIFEST)?.bytes, origin);
  const files = sorted(tree).map(([path, { bytes, executable }]) => ({
    path,
    base64: bytes.toString('base64'),
    executable,
  }));
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, HASH_LENGTH);
  return {
    kind: 'program',
    hash,
    codeHash: hash,
    parameters: { ...manifest.parameters, ...javaParameters(tree, origin) },
    entry,
    files,
    game: manifest.game ?? gameStartedBy(entry),
    clock: manifest.clock,
    mended: faults,
  };
}

export function treeOf({ files }: ProgramBuild): Tree {
  return new Map(
    files.map(({ path, base64, executable }) => [path, { bytes: Buffer.from(base64, 'base64'), executable }]),
  );
}
