// What a contest that takes plain Java source forbids. This reads the text, so it catches mistakes, not cheats.

import { lineAt, stringsIn, withoutCommentsAndLiterals } from '../bots/programs/java-source.ts';
import { sorted, type Tree } from '../bots/programs/tree.ts';

const IN_CODE: readonly [RegExp, string][] = [
  [/\bpackage\s+[\w.]+\s*;/g, 'packages are not allowed'],
  [
    /\bjavax?\s*\.\s*(net|rmi)\b|\b(Asynchronous)?(Server)?SocketChannel\b|\bDatagramChannel\b/g,
    'the network is not allowed',
  ],
  [/\bProcessBuilder\b|\bSystem\s*\.\s*load(Library)?\s*\(/g, 'system commands are not allowed'],
  [/\bcreateTemp(File|Directory)\b|\blistRoots\b/g, "files outside the bot's folder are not allowed"],
];
const EXEC = /\.\s*exec\s*\(/g;
const USES_FILES =
  /\b(File\w*|RandomAccessFile|Paths?)\b|\bnew\s+(java\.io\.)?Print(Writer|Stream)\s*\(\s*(?!System|new)/;
const OUTSIDE_PATH = /^"(\/[\w.]|[A-Za-z]:[\\/]|~\/|user\.home"|java\.io\.tmpdir")|["\\/]\.\.["\\/]/;

/** Each breach as "file:line: cause". */
export function javaBreaches(tree: Tree): string[] {
  return sorted(tree).flatMap(([path, { bytes }]) => {
    if (path.toLowerCase().endsWith('.jar')) return [`${path}: jars are not allowed`];
    return path.endsWith('.java') ? breachesIn(path, bytes.toString()) : [];
  });
}

function breachesIn(path: string, source: string): string[] {
  const code = withoutCommentsAndLiterals(source);
  const rules: (readonly [RegExp, string])[] = [...IN_CODE];
  if (/\bRuntime\b/.test(code)) rules.push([EXEC, 'system commands are not allowed']);
  const found = rules.flatMap(([pattern, cause]) => [...code.matchAll(pattern)].map(({ index }) => ({ index, cause })));
  if (USES_FILES.test(code))
    for (const { text, index } of stringsIn(source)) {
      // In `folder + "/log.txt"` the slash is no root.
      const isSuffix =
        text.startsWith('"/') && !text.includes('..') && /\+\s*$/.test(code.slice(Math.max(0, index - 80), index));
      if (OUTSIDE_PATH.test(text) && !isSuffix)
        found.push({ index, cause: `files outside the bot's folder are not allowed (${text})` });
    }
  return [
    ...new Set(
      found.sort((a, b) => a.index - b.index).map(({ index, cause }) => `${path}:${lineAt(source, index)}: ${cause}`),
    ),
  ];
}
