import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { UsageError } from '../errors.ts';
import { isFile, isFolder } from '../files.ts';
import { kitPath } from '../kit.ts';

// `mybot` is left out on purpose: it must only ever mean the user's own bot.
export const BUILT_IN: readonly string[] = ['sample', 'attack', 'expand'];

const SOURCE_EXTENSIONS = ['.ts', '.mts', '.js', '.mjs'];
const ENTRY_FILES = ['bot', 'index'].flatMap((name) => SOURCE_EXTENSIONS.map((extension) => name + extension));

export type BotSource = { readonly kind: 'sdk'; readonly entry: string };

/** A path, else a name in ./bots, else a built-in. The first that exists is the bot, even if it is broken. */
export function locateBot(name: string): BotSource {
  const inBots = join('bots', name);
  const places = [name, inBots, ...SOURCE_EXTENSIONS.map((extension) => inBots + extension)];
  if (BUILT_IN.includes(name)) places.push(kitPath('bots', name));
  const path = name === '' ? undefined : places.find((place) => isFile(place) || isFolder(place));
  if (path === undefined) throw new UsageError(unknownBot(name));
  const source = sourceAt(path);
  if (source) return source;
  throw new UsageError(
    isFolder(path)
      ? `the folder ${path} holds no bot: it needs a bot.ts`
      : `${path} is not a bot: expected a folder, or a file that ends in ${SOURCE_EXTENSIONS.join(', ')}`,
  );
}

function sourceAt(path: string): BotSource | undefined {
  if (isFile(path)) return SOURCE_EXTENSIONS.includes(parse(path).ext) ? { kind: 'sdk', entry: path } : undefined;
  const entry = ENTRY_FILES.map((file) => join(path, file)).find(isFile);
  return entry === undefined ? undefined : { kind: 'sdk', entry };
}

function unknownBot(name: string): string {
  const botsIn = (folder: string): string[] =>
    isFolder(folder) ? readdirSync(folder).filter((entry) => sourceAt(join(folder, entry))) : [];
  const nearest = closest(name, [...botsIn('.'), ...botsIn('bots'), ...BUILT_IN]);
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 2);
  const advice = isNear ? `Did you mean "${nearest}"?` : 'Make one with "sw-bench new NAME".';
  return `there is no bot "${name}" here, in ./bots or among the built-ins (${BUILT_IN.join(', ')}). ${advice}`;
}
