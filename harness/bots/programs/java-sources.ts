// Which of a bot's Java files are part of it. `javac *.java` never reads a copy in backup/ or old/.

import { posix } from 'node:path';
import { stringsIn, withoutCommentsAndLiterals } from '../../../sdk/games/java-source.ts';
import { COMPILE } from './launchers.ts';
import { filtered, type Tree } from './tree.ts';

const { dirname } = posix;

/** Those at the root, in the folders that the bot's own compile.sh builds, and in the packages that any of them use. */
export function compiledJava(tree: Tree): Tree {
  const sources = filtered(tree, (path) => path.endsWith('.java'));
  const folders = new Set(['.', ...[...sources.keys()].map(dirname).filter((folder) => isBuilt(tree, folder))]);
  // The loop also visits the folders that it adds.
  for (const folder of folders) {
    const others = [...sources.keys()].filter((path) => !folders.has(dirname(path)));
    if (others.length === 0) break;
    const names = qualifiedNamesIn(filtered(sources, (path) => dirname(path) === folder));
    for (const path of others) {
      const ways = [`${dirname(path)}/*/`, path.replace(/\.java$/, '/')];
      if (names.some((name) => ways.some((way) => name.startsWith(way)))) folders.add(dirname(path));
    }
  }
  return filtered(sources, (path) => folders.has(dirname(path)));
}

function isBuilt(tree: Tree, folder: string): boolean {
  const script = (tree.get(COMPILE)?.bytes.toString() ?? '').replace(/^\s*#.*/gm, '');
  return /\bfind\b|\*\//.test(script) || script.split(/[\s"':;=]+(?:\.\/)?/).some((word) => isWithin(word, folder));
}

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** As paths: `util.Maths.clamp` is `util/Maths/clamp/`. */
function qualifiedNamesIn(sources: Tree): string[] {
  return [...sources.values()]
    .flatMap(
      ({ bytes }) => withoutCommentsAndLiterals(bytes.toString()).match(/[\p{L}\d_$]+(\.([\p{L}\d_$]+|\*))+/gu) ?? [],
    )
    .map((name) => `${name.replaceAll('.', '/')}/`);
}

/** Leaves out the Java that is never compiled. The rest of such a folder goes too, unless the bot names it for its data. */
export function withoutUnusedJava(tree: Tree): Tree {
  const compiled = compiledJava(tree);
  const isUnused = (path: string): boolean => path.endsWith('.java') && !compiled.has(path);
  const strings = [...compiled.values()].flatMap(({ bytes }) => stringsIn(bytes.toString()).map(({ text }) => text));
  const named = new Set(strings.flatMap((text) => text.split(/["/\\]/)));
  const copies = [...new Set([...tree.keys()].filter(isUnused).map(dirname))].filter(
    (folder) => !named.has(posix.basename(folder)),
  );
  return filtered(
    tree,
    (path) => compiled.has(path) || !(isUnused(path) || copies.some((folder) => isWithin(path, folder))),
  );
}
