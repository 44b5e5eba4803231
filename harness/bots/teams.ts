// A team is two bots that play side by side: `A+B`, or a folder or zip that holds bot1 and bot2.

import { existsSync, readdirSync } from 'node:fs';
import { extname, join, parse, relative } from 'node:path';
import { trying, UsageError } from '../system/errors.ts';
import { isFile, isFolder } from '../system/files.ts';
import { locateBot } from './locate.ts';
import { PROGRAM_ENTRIES } from './programs/launchers.ts';
import { isLitter } from './programs/tree.ts';
import { parseVariantName, VERSIONED } from './variant-name.ts';
import { isZip, type PlaceInZip, placeInZip } from './zipped-bot.ts';

/** Zip tools and course websites wrap an upload in a few folders. */
const MAX_WRAPPERS = 3;

/** The names of the one or two bots that a name stands for. */
export async function membersOf(name: string): Promise<string[]> {
  const path = pathOf(name);
  if (path !== undefined) return (await membersIn(path)) ?? [name];
  const halves = halvesOf(name);
  if (halves === undefined) return [name];
  const members = (await Promise.all(halves.map(membersOf))).flat();
  if (members.length > 2) throw new UsageError(`${name} is ${members.length} bots, and a team is two`);
  return members;
}

/** `team.zip/bot2` means the team's second bot, whatever folders the zip wraps it in. */
export async function throughWrappers({ zip, inside }: PlaceInZip): Promise<PlaceInZip> {
  const wanted = inside.replace(/[/\\]+$/, '').toLowerCase();
  const member = (await membersIn(zip))?.find((path) => {
    const { base, name } = parse(path.toLowerCase());
    return base === wanted || name === wanted;
  });
  return { zip, inside: member === undefined ? inside : relative(zip, member) };
}

/** Whether there are files for a bot or a team of this name, sound or not. Otherwise the name was mistyped. */
export const hasFiles = (name: string): boolean => exists(name) || (halvesOf(name)?.every(exists) ?? false);

const pathOf = (name: string): string | undefined =>
  name === '' ? undefined : [name, join('bots', name)].find((path) => existsSync(path));

function exists(text: string): boolean {
  const { name } = parseVariantName(text);
  if (pathOf(name) !== undefined || placeInZip(name) !== undefined) return true;
  if (VERSIONED.test(name)) return exists(name.replace(VERSIONED, '$1'));
  try {
    return Boolean(locateBot(name));
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** A bot's own name may hold a plus too, as `c++/bot` does, so the likeliest place to split is the one that finds bots. */
function halvesOf(name: string): string[] | undefined {
  if (exists(name)) return undefined;
  const splits = [...name.matchAll(/(?<=.)\+(?=.)/g)].map(({ index }) => [name.slice(0, index), name.slice(index + 1)]);
  return splits.find((halves) => halves.every(exists)) ?? splits.find((halves) => halves.some(exists)) ?? splits[0];
}

/** The names in a folder below the upload. A folder's ends in a slash. */
type Listing = (folder: string) => string[];

/** Undefined if the upload is one bot, or nothing of use. */
async function membersIn(path: string): Promise<string[] | undefined> {
  const list = isFolder(path) ? folderListing(path) : isZip(path) && isFile(path) ? await zipListing(path) : undefined;
  const members = list ? membersBelow(list, '', MAX_WRAPPERS) : [];
  return members.length === 0 ? undefined : members.map((member) => join(path, member.replace(/\/$/, '')));
}

function membersBelow(list: Listing, folder: string, depth: number): string[] {
  const names = list(folder).sort();
  if (names.some((name) => PROGRAM_ENTRIES.includes(name) || /^(bot|index)\.m?[jt]s$/.test(name))) return [];
  const members = membersAmong(names);
  if (members.length > 0 || depth === 0) return members.map((member) => folder + member);
  const below = names.filter((name) => name.endsWith('/')).map((name) => membersBelow(list, folder + name, depth - 1));
  // Beside other folders, a lone bot1 is more likely a part of one bot.
  const teams = below.length === 1 ? below : below.filter((found) => found.length === 2);
  return teams.length === 1 ? teams[0] : [];
}

function membersAmong(names: readonly string[]): string[] {
  const named = (ending: RegExp): string[] =>
    ['bot1', 'bot2'].flatMap(
      (bot) => names.find((name) => name.toLowerCase().startsWith(bot) && ending.test(name.slice(bot.length))) ?? [],
    );
  const [folders, zips] = [named(/^\/$/), named(/^(\/|\.zip)$/i)];
  if (zips.length > 0) return folders.length === zips.length ? folders : zips;
  // Among other sources, bot1.py and bot2.py would be modules of one bot.
  const files = named(/^\.(m?[jt]s|py|java|cpp)$/);
  return files.length === 2 && names.filter((name) => extname(name) === extname(files[0])).length <= 2 ? files : [];
}

function folderListing(path: string): Listing {
  return (folder) =>
    trying(`read ${join(path, folder)}`, () => readdirSync(join(path, folder)))
      .filter((name) => !isLitter(name) && name !== 'node_modules')
      .map((name) => (isFolder(join(path, folder, name)) ? `${name}/` : name));
}

async function zipListing(path: string): Promise<Listing> {
  const files = [...(await (await import('./programs/zip.ts')).readZip(path)).keys()];
  return (folder) => [
    ...new Set(files.flatMap((file) => (file.startsWith(folder) && /^[^/]+\/?/.exec(file.slice(folder.length))) || [])),
  ];
}
