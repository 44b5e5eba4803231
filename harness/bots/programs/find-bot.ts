// People zip the folder around a bot, or an IDE's whole project. This finds the bot in such a tree.

import { posix } from 'node:path';
import { hasMain } from '../../../sdk/games/java-source.ts';
import { UsageError } from '../../system/errors.ts';
import { PROGRAM_ENTRIES } from './launchers.ts';
import { namedBy } from './named-files.ts';
import { filtered, isLitter, subtree, type Tree } from './tree.ts';

const { basename, dirname, extname, parse } = posix;

export interface FoundBot {
  readonly tree: Tree;
  /** The file that starts it, at the root of `tree`. */
  readonly entry: string;
  /** Where that root was in the whole tree, or `.`. */
  readonly folder: string;
}

/** `origin` names the tree in messages. */
export function findBot(whole: Tree, origin: string): FoundBot {
  const entries = [...whole.keys()].filter((path) => PROGRAM_ENTRIES.includes(basename(path))).sort();
  const path = entries.length > 0 ? contestEntry(whole, entries, origin) : mainSource(whole, origin);
  const [folder, entry] = [dirname(path), basename(path)];
  const own = filtered(subtree(whole, folder), (each) => !isLitter(each));
  return { tree: new Map([...projectData(whole, folder, own), ...own]), entry, folder };
}

/** Those that pass the test, unless none does. */
function preferring(paths: readonly string[], isBetter: (path: string) => boolean): readonly string[] {
  return paths.some(isBetter) ? paths.filter(isBetter) : paths;
}

const textAt = (tree: Tree, path: string): string => String(tree.get(path)?.bytes);
const isEarlierSubmission = (path: string): boolean => /-submission\//.test(path);

function contestEntry(tree: Tree, entries: readonly string[], origin: string): string {
  const sources = preferring(
    preferring(entries, (path) => !isEarlierSubmission(path)),
    (path) => !path.endsWith('.class') || !entries.some((other) => basename(other) === `${parse(path).name}.java`),
  );
  // One edition's name for the main class is a natural name for a helper class in another.
  const startable = preferring(sources, (path) => !path.endsWith('.java') || hasMain(textAt(tree, path)));
  const folders = [...new Set(startable.map(dirname))];
  const outermost = folders.find(
    (folder) => folder === '.' || startable.every((path) => path.startsWith(`${folder}/`)),
  );
  if (outermost === undefined) throw severalBots(origin, folders);
  return PROGRAM_ENTRIES.map((entry) => posix.join(outermost, entry)).find((path) =>
    startable.includes(path),
  ) as string;
}

/** With no file of a name that a contest starts, the bot is the one source that is a program. */
function mainSource(tree: Tree, origin: string): string {
  const modules = [...tree.keys()].filter((path) => extname(path) === '.py');
  const imports = modules.flatMap(
    (path) =>
      textAt(tree, path)
        .normalize()
        .match(/^\s*(import|from)\s.*/gm) ?? [],
  );
  const isImported = namedBy(imports.join('\n'));
  const isProgram = (path: string): boolean => {
    if (extname(path) === '.java') return hasMain(textAt(tree, path));
    if (/\.(c|cc|cpp)$/.test(path)) return /\bmain\s*\(/.test(textAt(tree, path));
    return extname(path) === '.py' && !isImported(basename(path)) && basename(path) !== '__init__.py';
  };
  const programs = preferring(
    preferring([...tree.keys()].filter(isProgram).sort(), (path) => !isEarlierSubmission(path)),
    (path) => /^(bot|main)$/i.test(parse(path).name),
  );
  if (programs.length > 1) throw severalBots(origin, programs);
  if (programs.length === 0)
    throw new UsageError(
      `${origin} holds no bot: it needs one of bot.ts, ${PROGRAM_ENTRIES.join(', ')}, or one program in Java, Python or C++`,
    );
  return programs[0];
}

const severalBots = (origin: string, paths: readonly string[]): Error =>
  new UsageError(`${origin} holds more than one bot (${paths.slice(0, 10).join(', ')}); name one of them`);

/** An IDE runs a bot in the project's folder, and Maven and Gradle put its resources beside its classes. */
function projectData(whole: Tree, folder: string, own: Tree): Tree {
  const [, project] = /^(.*\/|)src(?:\/main\/java)?$/.exec(folder) ?? [];
  if (project === undefined) return new Map();
  const strings = [...own.values()].flatMap(({ bytes }) => bytes.toString().match(/"[^"\n]*"/g) ?? []);
  const isNamed = namedBy(strings.join('\n'));
  const isData = (path: string): boolean =>
    !/^(src|out|bin|build|target)\/|\.(java|class|jar|iml)$/.test(path) &&
    !isLitter(path) &&
    isNamed(path.split('/')[0]);
  return new Map([
    ...filtered(subtree(whole, dirname(`${project}src`)), isData),
    ...subtree(whole, `${project}src/main/resources`),
  ]);
}
