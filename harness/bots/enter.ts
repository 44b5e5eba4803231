import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Store } from '../runs/store.ts';
import { buildByHash, previousBuild, VERSIONED } from '../runs/versions.ts';
import type { Build, Entry } from './build.ts';
import { bundleBot } from './bundle.ts';
import { type BotSource, BUILT_IN, builtIn, locateBot } from './locate.ts';
import { parseTrialName } from './trial-name.ts';
import { readTuned, tunedFile, withValues } from './values.ts';

/** Finds and reads the bots that a command names. Later edits to their files change nothing in this run. */
export function enterBots(names: readonly string[], results = 'results'): Promise<Entry[]> {
  const store = new Store(results);
  const trials = names.map(parseTrialName);
  for (const name of BUILT_IN.filter((each) => trials.some(({ name }) => name === each))) {
    const source = locateBot(name);
    if (!isKitsOwn(source)) console.error(`${name} is your own ${source.path} here, not the built-in bot.`);
  }
  return Promise.all(
    trials.map(async ({ name, params }) => ({
      // The shell's completion leaves a slash after a folder.
      name: BUILT_IN.find((each) => name === builtIn(each)) ?? name.replace(/(?<=.)[/\\]+$/, ''),
      ...(await buildNamed(name, store)),
      params,
    })),
  );
}

/** In a checkout of the kit, the built-in bots are found in ./bots like the user's own. */
const isKitsOwn = ({ path }: BotSource): boolean => BUILT_IN.map(builtIn).includes(dirname(realpathSync(path)));

type Built = Pick<Entry, 'build' | 'tunedFile'>;

async function buildNamed(name: string, store: Store): Promise<Built> {
  const [, bot, version] = VERSIONED.exec(name) ?? [];
  // A file may have such a name too, and then it is the bot.
  if (version === undefined || existsSync(name) || existsSync(join('bots', name))) return buildOf(locateBot(name));
  if (version !== 'prev') return { build: buildByHash(store, bot, version) };
  return { build: previousBuild(store, bot, (await buildOf(locateBot(bot))).build.hash) };
}

export async function codeOf(source: BotSource): Promise<Build> {
  return source.kind === 'sdk'
    ? bundleBot(source.path)
    : (await import('../programs/snapshot.ts')).snapshotProgram(source);
}

async function buildOf(source: BotSource): Promise<Built> {
  const file = tunedFile(source);
  return { build: withValues(await codeOf(source), readTuned(file)), tunedFile: isKitsOwn(source) ? undefined : file };
}
