// What the rules page forbids in a submission. This reads the text, so it catches mistakes, not cheats.

import type { SubmissionRules } from '../contest.ts';
import { inAscii, lineAt, stringsIn, typesIn, withoutCommentsAndLiterals } from '../java-source.ts';
import { EDITIONS } from './editions.ts';

export const bataljaSubmission: SubmissionRules = {
  games: EDITIONS.map(({ id }) => id),
  localPlayNote: 'The real engines run this folder, but the contest itself accepts only Java.',
  breachesIn: (files) =>
    [...files].flatMap(([path, text]) => {
      if (path.toLowerCase().endsWith('.jar')) return [`${path}: jars are not allowed`];
      return path.endsWith('.java') ? breachesInSource(path, text) : [];
    }),
};

interface Breach {
  readonly index: number;
  readonly cause: string;
}

function breachesInSource(path: string, source: string): string[] {
  const code = withoutCommentsAndLiterals(source);
  const found = [...forbiddenCode(code), ...outsidePaths(source, code), ...accentedTypes(source)];
  found.sort((a, b) => a.index - b.index);
  return [...new Set(found.map(({ index, cause }) => `${path}:${lineAt(source, index)}: ${cause}`))];
}

const NO_COMMANDS = 'system commands are not allowed';
const OWN_FOLDER_ONLY = "files outside the bot's folder are not allowed";
const FORBIDDEN: readonly [RegExp, string][] = [
  [/\bpackage\s+[\p{L}\p{N}_.]+\s*;/gu, 'packages are not allowed'],
  [
    /\bjavax?\s*\.\s*(net|rmi)\b|\b(Asynchronous)?(Server)?SocketChannel\b|\bDatagramChannel\b/g,
    'the network is not allowed',
  ],
  [/\bProcessBuilder\b|\bSystem\s*\.\s*load(Library)?\s*\(/g, NO_COMMANDS],
  [/\bcreateTemp(File|Directory)\b|\blistRoots\b/g, OWN_FOLDER_ONLY],
];
const EXEC = /\.\s*exec\s*\(|::\s*exec\b/g;

function forbiddenCode(code: string): Breach[] {
  const rules = /\bRuntime\b/.test(code) ? [...FORBIDDEN, [EXEC, NO_COMMANDS] as const] : FORBIDDEN;
  return rules.flatMap(([pattern, cause]) => [...code.matchAll(pattern)].map(({ index }) => ({ index, cause })));
}

const USES_FILES =
  /\b(File\w*|RandomAccessFile|Paths?)\b|\bnew\s+(java\.io\.)?Print(Writer|Stream)\s*\(\s*(?!System|new)/;
const OUTSIDE_PATH = /^"(\/(?!dev\/(std|null))[\w.]|[A-Za-z]:[\\/]|~\/|user\.home"|java\.io\.tmpdir")|["\\/]\.\.["\\/]/;
/** In `folder + "/log.txt"` and `getResource("/map.txt")` the slash is not the root of the disk. */
const BEFORE_RELATIVE_PATH = /(\+|\bgetResource\w*\s*\()\s*$/;

function outsidePaths(source: string, code: string): Breach[] {
  if (!USES_FILES.test(code)) return [];
  return stringsIn(source).flatMap(({ text, index }) => {
    const before = code.slice(Math.max(0, index - 80), index);
    const isRelative = text.startsWith('"/') && !text.includes('..') && BEFORE_RELATIVE_PATH.test(before);
    return OUTSIDE_PATH.test(text) && !isRelative ? { index, cause: `${OWN_FOLDER_ONLY} (${text})` } : [];
  });
}

/** Each class becomes a file, which `javac *.java` cannot write where the locale is ASCII. */
function accentedTypes(source: string): Breach[] {
  return typesIn(source)
    .filter(({ name }) => inAscii(name) !== name)
    .map(({ name, index }) => ({ index, cause: `a class needs a name without accents to compile anywhere (${name})` }));
}
