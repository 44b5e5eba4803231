import type { Build, Entrant } from './build.ts';
import { bundleBot } from './bundle.ts';
import { type BotSource, locateBot } from './locate.ts';

/** Finds and reads the bots that a command names. Later edits to their files change nothing in this run. */
export function enterBots(names: readonly string[], _results: string | undefined): Promise<Entrant[]> {
  const sources = names.map(locateBot);
  return Promise.all(
    sources.map(async (source, index) => ({
      // The shell's completion leaves a slash after a folder.
      name: names[index].replace(/(?<=.)[/\\]+$/, ''),
      build: await buildOf(source),
    })),
  );
}

async function buildOf(source: BotSource): Promise<Build> {
  if (source.kind === 'sdk') return bundleBot(source.path);
  return (await import('../programs/snapshot.ts')).snapshotProgram(source);
}
