import type { World } from './api.ts';
import { asParameters, type Parameters, type Values } from './parameters.ts';

export interface Bot<Name extends string = string> {
  /** The game that it is benchmarked on unless `--game` names another. By default, `spacewar`. */
  readonly game?: string;
  /** How often it thinks in a real-time game, here and on the judge. By default, every 20 ms. */
  readonly thinkEveryMs?: number;
  /** In a real-time game, skips the looks at which none of its planets holds this many ships. Batches then run faster. */
  readonly wakeAtShips?: number;
  /** Numbers for `sw-bench tune` to fit. `think` gets their values. */
  readonly parameters?: Parameters<Name>;
  /** Called at each look, to give orders with `world.send`. Variables outside it last for one match. */
  think(world: World, params: Values<Name>): void;
}

/** Makes a bot. Export the result as your file's default. */
export function defineBot<Name extends string = never>(bot: Bot<Name>): Bot<Name> {
  return bot;
}

export const DEFAULT_THINK_EVERY_MS = 20;

/** Checks a bot file's default export, since nothing has type-checked it. */
export function asBot(exported: unknown): Bot {
  const bot = exported as Partial<Bot> | undefined;
  if (typeof bot?.think !== 'function')
    throw new TypeError('its default export must be a bot: export default defineBot({ think(world) { ... } })');
  if (bot.think.constructor !== Function) throw new TypeError('think must be a plain function, not an async one');
  const { thinkEveryMs = DEFAULT_THINK_EVERY_MS } = bot;
  if (!(Number.isFinite(thinkEveryMs) && thinkEveryMs > 0))
    throw new TypeError(`thinkEveryMs must be a number above 0, not ${thinkEveryMs}`);
  const { wakeAtShips = 0 } = bot;
  if (!(Number.isInteger(wakeAtShips) && wakeAtShips >= 0))
    throw new TypeError(`wakeAtShips must be a whole number, not ${wakeAtShips}`);
  if (bot.parameters !== undefined) asParameters(bot.parameters);
  return bot as Bot;
}
