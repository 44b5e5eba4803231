import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { trying, UsageError } from '../system/errors.ts';
import { isFile, isFolder } from '../system/files.ts';
import { kitPath } from '../system/kit.ts';
import { LANGUAGES, PROGRAM_ENTRIES, SUBMISSION_FOLDERS } from './programs/launchers.ts';

// `mybot` is left out on purpose: it must only ever mean the user's own bot.
export const BUILT_IN: readonly string[] = readdirSync(kitPath('bots')).filter(
  (name) => name !== 'mybot' && isFile(kitPath('bots', name, 'bot.ts')),
);

/** A path that means the built-in bot, whatever the user's own bots are called. */
export const builtIn = (name: string): string => kitPath('bots', name);

const SDK_EXTENSIONS = ['.ts', '.mts', '.js', '.mjs'];
const SDK_ENTRIES = ['bot', 'index'].flatMap((name) => SDK_EXTENSIONS.map((extension) => name + extension));

export interface BotSource {
  readonly kind: 'sdk' | 'folder' | 'script' | 'zip';
  readonly path: string;
  readonly isBuiltIn?: boolean;
}

/** A path, else a name in ./bots, else a built-in. The first that exists is the bot, even if it is broken. */
export function locateBot(name: string): BotSource {
  const inBots = join('bots', name);
  const places = [name, inBots, ...SDK_EXTENSIONS.map((extension) => inBots + extension)];
  if (BUILT_IN.includes(name)) places.push(builtIn(name));
  const path = name === '' ? undefined : places.find((place) => isFile(place) || isFolder(place));
  if (path === undefined) throw new UsageError(unknownBot(name));
  const source = trying(`read ${path}`, () =>
    isFolder(path) ? (folderSource(path) ?? projectSource(path)) : fileSource(path),
  );
  if (source) return { ...source, isBuiltIn: BUILT_IN.some((each) => path === builtIn(each)) };
  throw new UsageError(
    `${path} is not a bot: expected a folder, a zip, an executable, or a source file (${[...new Set([...SDK_EXTENSIONS, ...LANGUAGES.keys()])].join(', ')})`,
  );
}

function folderSource(path: string): BotSource | undefined {
  const hasEntry = (folder: string): boolean => PROGRAM_ENTRIES.some((entry) => isFile(join(path, folder, entry)));
  if (['.', ...SUBMISSION_FOLDERS].some(hasEntry)) return { kind: 'folder', path };
  const entry = SDK_ENTRIES.map((file) => join(path, file)).find(isFile);
  return entry === undefined ? undefined : { kind: 'sdk', path: entry };
}

/** A bot may also lie deeper, as in an IDE's project. That shows when the folder is read. */
const projectSource = (path: string): BotSource => ({ kind: 'folder', path });

function fileSource(path: string): BotSource | undefined {
  const extension = extname(path).toLowerCase();
  if (extension === '.zip') return { kind: 'zip', path };
  // The judge's own command line names each bot by its run.sh.
  if (PROGRAM_ENTRIES.includes(basename(path))) return { kind: 'folder', path: dirname(path) };
  if (SDK_EXTENSIONS.includes(extension) && !speaksForItself(path)) return { kind: 'sdk', path };
  const isExecutable = extension === '.exe' || statSync(path).mode & 0o111;
  return LANGUAGES.has(extension) || isExecutable ? { kind: 'script', path } : undefined;
}

/** A JavaScript file with no default export is no SDK bot, so it must speak the protocol. */
function speaksForItself(path: string): boolean {
  return (
    LANGUAGES.has(extname(path)) && !/\bexport\b[^;]*\bdefault\b|['"]sw-bench['"]/.test(readFileSync(path, 'utf8'))
  );
}

function unknownBot(name: string): string {
  const looksLikeBot = (path: string): boolean =>
    isFolder(path)
      ? folderSource(path) !== undefined
      : [...SDK_EXTENSIONS, ...LANGUAGES.keys(), '.zip'].includes(extname(path));
  const botsIn = (folder: string): string[] =>
    isFolder(folder) ? readdirSync(folder).filter((entry) => looksLikeBot(join(folder, entry))) : [];
  const nearest = closest(name, [...botsIn('.'), ...botsIn('bots'), ...BUILT_IN]);
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 2);
  const advice = isNear ? `Did you mean "${nearest}"?` : 'Make one with "sw-bench new NAME".';
  return `there is no bot "${name}" here, in ./bots or among the built-ins (${BUILT_IN.join(', ')}). ${advice}`;
}
