// Sorts a tournament's uploads into those that can play and those that are left out.

import type { LeftOut } from '../../analysis/reports/tournament.ts';
import { best } from '../../sdk/choose.ts';
import type { Game } from '../../sdk/games/game.ts';
import { hasFiles } from '../bots/teams.ts';
import type { Pool } from '../execution/pool.ts';
import type { BatchOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';
import { enterTeams, withoutSlash } from './enter-bots.ts';
import type { Declared, Settings, Side } from './lineup.ts';
import { declare, gameFor, isPair, proveReady, settingsOf, TEAM_SEATS, withChosenValues } from './lineup.ts';

export interface Entrants {
  readonly settings: Settings;
  /** `given` is its place among the names. */
  readonly playing: readonly { readonly given: number; readonly side: Side }[];
  readonly leftOut: readonly LeftOut[];
}

export async function admit(pool: Pool, names: readonly string[], options: BatchOptions): Promise<Entrants> {
  const leftOut: LeftOut[] = [];
  const unlessBroken = async <Value>(name: string, attempt: () => Promise<Value>): Promise<Value | undefined> => {
    options.signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof UsageError && hasFiles(name))) throw error;
      leftOut.push({ name: withoutSlash(name), cause: error.message });
      return undefined;
    }
  };

  const read: { given: number; side: Declared }[] = [];
  for (const [given, name] of names.entries()) {
    const side = await unlessBroken(name, async () => declare(pool, (await enterTeams([name], options))[0]));
    if (side) read.push({ given, side });
  }
  const game = commonGame(
    read.map(({ side }) => side),
    options.game,
  );
  const settings = settingsOf(game, options);
  const playing: { given: number; side: Side }[] = [];
  for (const { given, side: declared } of read) {
    const side = withChosenValues(declared, game, given === 0, options);
    await unlessBroken(names[given], async () => {
      await proveReady(side, game, options);
      playing.push({ given, side });
    });
  }
  return { settings, playing, leftOut };
}

/** The game that most entrants name, so that one stray upload cannot put all the others out. */
function commonGame(sides: readonly Declared[], asked: string | undefined): Game {
  if (asked !== undefined) return gameFor([], asked);
  const named = sides.flatMap(({ declarations }) => declarations.find(({ game }) => game)?.game ?? []).sort();
  const game = best(named, (id) => named.filter((other) => other === id).length);
  const teams = sides.filter(isPair);
  const hasTeams = teams.some(({ declarations }) => declarations.every((own) => [game, undefined].includes(own.game)));
  return gameFor([{ game }], undefined, hasTeams ? TEAM_SEATS : undefined);
}
