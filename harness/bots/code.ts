import type { Build } from '../model/build.ts';
import { bundleBot } from './bundle.ts';
import type { BotSource } from './locate.ts';

/** A bot's files as they are now, frozen. */
export async function codeOf(source: BotSource): Promise<Build> {
  return source.kind === 'sdk'
    ? bundleBot(source.path)
    : (await import('./programs/snapshot.ts')).snapshotProgram(source);
}
