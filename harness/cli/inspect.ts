// `play --inspect`: marks the bot to debug, and tells the user how to attach to it.

import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../../analysis/terminal/style.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { type BotSource, locateBot } from '../bots/locate.ts';
import { parseVariantName } from '../bots/variant-name.ts';
import type { Pool } from '../execution/pool.ts';
import { type Batch, seating, setupAt } from '../model/batch.ts';
import type { NamedBot, SdkBuild } from '../model/build.ts';
import type { SdkBuildToPlay } from '../model/isolation.ts';
import { UsageError } from '../system/errors.ts';

const USUAL_PORT = 9229;

/** The same batch, in which one bot of that match waits for a debugger. */
export function withDebugger(pool: Pool, batch: Batch, index: number, port = USUAL_PORT): Batch {
  const { pairing, seat } = setupAt(batch, index);
  const seated = seating(batch.pairings[pairing], seat, gameOf(batch).seats).map((bot) => batch.bots[bot]);
  const chosen = choose(seated.filter(({ build }) => build.kind === 'sdk'));
  const source = sourceOf(chosen);
  const folder = source && realpathSync(dirname(source.path));
  const build: SdkBuildToPlay = { ...(chosen.build as SdkBuild), debug: { port, folder } };
  pool.onDebugger((url) => {
    const address = new URL(url);
    console.error(`Debugger listening on ${url}`);
    if (port !== 0 && address.port !== String(port)) console.error(`Port ${port} is in use, so this is another.`);
    console.error(`${printable(chosen.name)} is waiting. Open chrome://inspect, or attach VS Code to ${address.host}.`);
  });
  return { ...batch, bots: batch.bots.map((bot) => (bot === chosen ? { ...bot, build } : bot)) };
}

function choose(bots: readonly NamedBot[]): NamedBot {
  if (bots.length === 0)
    throw new UsageError('--inspect debugs a TypeScript or JavaScript bot, and these are programs');
  return (
    bots.find(({ build }) => /\bdebugger;/.test((build as SdkBuild).code)) ??
    bots.find((bot) => !sourceOf(bot)?.isBuiltIn) ??
    bots[0]
  );
}

/** Undefined for a stored version, whose files the debugger takes from the source map. */
function sourceOf({ name }: NamedBot): BotSource | undefined {
  try {
    return locateBot(parseVariantName(name).name);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
