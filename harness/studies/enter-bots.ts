import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../bots/code.ts';
import { type BotSource, BUILT_IN, builtIn, locateBot } from '../bots/locate.ts';
import { membersOf, throughWrappers } from '../bots/teams.ts';
import { readTuned, tunedFile, withValues } from '../bots/values.ts';
import { parseVariantName, VERSIONED } from '../bots/variant-name.ts';
import { buildInZip, placeInZip } from '../bots/zipped-bot.ts';
import type { Entry } from '../model/build.ts';
import type { CommonOptions } from '../model/options.ts';
import { Store } from '../store/store.ts';
import { buildByHash, previousBuild } from '../store/versions.ts';
import { UsageError } from '../system/errors.ts';

/** The shell's completion leaves a slash after a folder. */
export const withoutSlash = (name: string): string => name.replace(/(?<=.)[/\\]+(?=$|\+)/g, '');

/** An entry for each name. A team's is its first bot's. */
export async function enterTeams(names: readonly string[], options: CommonOptions = {}): Promise<Entry[]> {
  const members = await Promise.all(names.map(membersOf));
  const bots = await readBots(members.flat(), options);
  return names.map((name, index) => {
    const [first, partner] = bots.splice(0, members[index].length);
    return members[index][0] === name ? first : { ...first, team: { name: withoutSlash(name), partner } };
  });
}

/** For a command that has no use for a team. */
export async function enterBots(names: readonly string[], options: CommonOptions = {}): Promise<Entry[]> {
  const entries = await enterTeams(names, options);
  for (const { name, team } of entries)
    if (team?.partner)
      throw new UsageError(`${team.name} is a team; name one of its bots, ${name} or ${team.partner.name}`);
  return entries;
}

/** Finds and reads the bots that a command names. Later edits to their files change nothing in this run. */
function readBots(names: readonly string[], { results, onNotice }: CommonOptions): Promise<Entry[]> {
  const store = new Store(results);
  const variants = names.map(parseVariantName);
  for (const name of BUILT_IN.filter((each) => variants.some(({ name }) => name === each))) {
    const source = locateBot(name);
    if (!isKitsOwn(source)) onNotice?.(`${name} is your own ${source.path} here, not the built-in bot.`);
  }
  return Promise.all(
    variants.map(async ({ name, params }) => ({
      name: BUILT_IN.find((each) => name === builtIn(each)) ?? withoutSlash(name),
      ...(await buildNamed(name, store)),
      params,
    })),
  );
}

/** In a checkout of the kit, the built-in bots are found in ./bots like the user's own. */
const isKitsOwn = ({ path }: BotSource): boolean => BUILT_IN.map(builtIn).includes(dirname(realpathSync(path)));

type Built = Pick<Entry, 'build' | 'tunedFile'>;

async function buildNamed(name: string, store: Store): Promise<Built> {
  const place = placeInZip(name);
  if (place && !VERSIONED.test(name))
    return { build: await buildInZip(await throughWrappers(place), (path) => codeOf(locateBot(path))) };
  const [, bot, version] = VERSIONED.exec(name) ?? [];
  // A file may have such a name too, and then it is the bot.
  if (version === undefined || existsSync(name) || existsSync(join('bots', name))) return buildOf(locateBot(name));
  if (version !== 'prev') return { build: buildByHash(store, bot, version) };
  return { build: previousBuild(store, bot, (await buildNamed(bot, store)).build.hash) };
}

async function buildOf(source: BotSource): Promise<Built> {
  const file = tunedFile(source);
  return { build: withValues(await codeOf(source), readTuned(file)), tunedFile: isKitsOwn(source) ? undefined : file };
}
