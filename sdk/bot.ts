import type { World } from './api.ts';
import { asParameters, type Parameters, type Values, valuesOf } from './parameters.ts';

export interface Bot<Name extends string = string> {
  /** The game that it is benchmarked on unless `--game` names another. By default, `spacewar`. */
  readonly game?: string;
  /** How often it thinks in a real-time game, here and on the judge. By default, every 20 ms. */
  readonly thinkEveryMs?: number;
  /** In a real-time game, skips the looks at which none of its planets holds this many ships. Batches then run faster. */
  readonly wakeAtShips?: number;
  /** Numbers for `sw-bench tune` to fit. `think` gets their values. */
  readonly parameters?: Parameters<Name>;
  /** Values for them, by game: the contents of a `.tuned.json` file. The command line finds that file by itself. */
  readonly tuned?: Readonly<Record<string, Partial<Values<NoInfer<Name>>>>>;
  /** Called at each look, to give orders with `world.send`. Use `perMatch` for what it must remember. */
  think(world: World, params: Values<Name>): void;
}

/** A bot whose `think` can be called with a world alone. */
export interface DefinedBot<Name extends string = string> extends Bot<Name> {
  /** `params` are by default the bot's own values for that world's game. */
  think(world: World, params?: Values<Name>): void;
}

/** Makes a bot. Export the result as your file's default. */
export function defineBot<Name extends string = never>(bot: Bot<Name>): DefinedBot<Name> {
  // `asBot` explains what is wrong with a bad `think`, so that must stay in sight.
  if (bot?.parameters === undefined || bot.think?.constructor !== Function) return bot;
  return { ...bot, think: (world, params = paramsOf(bot, world.rules.game)) => bot.think(world, params) };
}

/** What a bot's `think` gets in a game: the chosen values, or else its tuned ones, or else the declared ones. */
export function paramsOf<Name extends string>(
  bot: Bot<Name>,
  game: string,
  chosen?: Partial<Values<NoInfer<Name>>>,
): Values<Name> {
  return valuesOf(bot.parameters, (bot.tuned ? { ...bot.tuned[game], ...chosen } : chosen) as Values | undefined);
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
