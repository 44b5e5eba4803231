// A lone script may lie in a folder full of other things. Only those that it names are part of the bot.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { typesIn, withoutCommentsAndLiterals } from '../../../sdk/games/java-source.ts';
import { trying } from '../../system/errors.ts';
import { isFile } from '../../system/files.ts';
import { isBinary, readTree, type Tree } from './tree.ts';

/** What code fills in at run time, as in f"map{n}.txt", "map%d.txt" and "map*.txt". */
const PLACEHOLDER = /\$?\{[^{}]*\}|%\d*[ds]|[*/]/;
const MIN_PREFIX_LENGTH = 3;

/** Whether a source may open or import a file or folder of some name. */
export function namedBy(source: string): (name: string) => boolean {
  const text = source.normalize();
  const words = new Set(text.match(/[\p{L}\p{N}_-]+/gu));
  // A shell script names files without quotes.
  const bare = new Set(text.split(/[\s=<>;()/]+/));
  const pieces = [...text.matchAll(/"([^"\n]{1,200})"|'([^'\n]{1,200})'/g)].flatMap((found) =>
    (found[1] ?? found[2]).split(PLACEHOLDER),
  );
  const prefixes = pieces.filter((piece) => piece.length >= MIN_PREFIX_LENGTH);
  const suffixes = pieces.filter((piece) => /\.\w+$/.test(piece));
  return (saved) => {
    const name = saved.normalize();
    if (words.has(parse(name).name) || pieces.includes(name) || (bare.has(name) && !name.startsWith('.'))) return true;
    return prefixes.some((prefix) => name.startsWith(prefix)) && suffixes.some((suffix) => name.endsWith(suffix));
  };
}

/** A script, with the files and folders beside it that it names, such as its modules and its data. */
export function readScript(path: string): Tree {
  const folder = dirname(path);
  const siblings = trying(`read ${folder}`, () => readdirSync(folder)).sort();
  const isJava = path.endsWith('.java');
  const tree = isJava ? readJavaSources(folder, basename(path), siblings) : readTree(folder, [basename(path)]);
  const unnamed = new Set(siblings.filter((name) => !(isJava && /\.(java|class)$/.test(name))));
  // A Map's iterator also visits what is added on the way.
  for (const file of tree.values()) {
    if (isBinary(file)) continue;
    const named = [...unnamed].filter(namedBy(file.bytes.toString()));
    for (const name of named) unnamed.delete(name);
    for (const [name, sibling] of readTree(folder, named)) tree.set(name, sibling);
  }
  return tree;
}

/** Java names classes, not files. Another bot's source beside it, which may declare the same classes, stays out. */
function readJavaSources(folder: string, main: string, siblings: readonly string[]): Tree {
  const all = readTree(
    folder,
    siblings.filter((name) => /\.(java|class)$/.test(name) && isFile(join(folder, name))),
  );
  const declared = new Map(
    [...all].map(([path, { bytes }]) => [
      path,
      path.endsWith('.java') ? typesIn(bytes.toString()).map(({ name }) => name) : [parse(path).name],
    ]),
  );
  const tree = readTree(folder, [main]);
  for (const file of tree.values()) {
    const code = isBinary(file) ? file.bytes.toString() : withoutCommentsAndLiterals(file.bytes.toString());
    for (const word of new Set(code.match(/[\p{L}\p{N}_$]+/gu))) {
      const declarers = [...declared.keys()].filter((path) => declared.get(path)?.includes(word));
      if (declarers.some((path) => tree.has(path))) continue;
      const best =
        declarers.find((path) => path === `${word}.java`) ??
        declarers.find((path) => path.endsWith('.java')) ??
        declarers[0];
      const declarer = all.get(best);
      if (declarer) tree.set(best, declarer);
    }
  }
  return tree;
}
