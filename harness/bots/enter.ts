import type { Entrant } from './build.ts';
import { bundleBot } from './bundle.ts';
import { locateBot } from './locate.ts';

/** Finds and builds the bots that a command names. Later edits to their files change nothing in this run. */
export function enterBots(names: readonly string[]): Promise<Entrant[]> {
  const sources = names.map(locateBot);
  return Promise.all(
    sources.map(async (source, index) => ({
      // The shell's completion leaves a slash after a folder.
      name: names[index].replace(/(?<=.)[/\\]+$/, ''),
      build: await bundleBot(source.entry),
    })),
  );
}
