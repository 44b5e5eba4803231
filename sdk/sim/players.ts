// From the many ways to name players and times in `play`, to one.

import { asBot, type Bot, DEFAULT_THINK_EVERY_MS, paramsOf } from '../bot.ts';
import type { Game } from '../games/game.ts';
import type { Values } from '../parameters.ts';
import { playerAt, sideOf } from '../rules.ts';
import type { Player, PlayerSettings, Policy, Sides } from './api.ts';
import { checkFields, checkNumber, refuse } from './checks.ts';

/** How often a seat thinks. A real-time game goes by the first two, and a turn game by the last. */
export interface ThinkingPace {
  readonly everyMs: number;
  readonly wakeAtShips: number;
  readonly everyTurns: number;
}

export interface SeatedPlayer {
  readonly think: Policy;
  readonly pace: ThinkingPace;
}

export const NEVER_THINKS: ThinkingPace = { everyMs: Number.POSITIVE_INFINITY, wakeAtShips: 0, everyTurns: 1 };

export const isSamePace = (a: ThinkingPace, b: ThinkingPace): boolean =>
  a.everyMs === b.everyMs && a.wakeAtShips === b.wakeAtShips && a.everyTurns === b.everyTurns;

/** By seat. `mySeat` is the one that `Sides` calls "me". */
export function playersBySeat(
  game: Game,
  mySeat: number,
  players: readonly Player[] | Sides,
  thinkEvery: number | undefined,
): (SeatedPlayer | undefined)[] {
  const seated: (SeatedPlayer | undefined)[] = [];
  const isList = Array.isArray(players);
  if (isList && players.length !== game.seats && players.length !== 2)
    refuse('players', `a list of ${game.seats === 2 ? 2 : `2 or ${game.seats}`}, with null for nobody`, players);
  if (!isList && (typeof players !== 'object' || 'think' in Object(players)))
    refuse('players', 'a list by seat such as [bot, bot], or { me: bot, enemy: bot }', players);
  const sides: Sides = isList ? {} : checkFields('players', players as Sides, ['me', 'ally', 'enemy']);
  for (let seat = 0; seat < game.seats; seat++) {
    const key = isList ? seat % players.length : sideName(sides, mySeat, seat);
    const player = typeof key === 'number' ? (players as Player[])[key] : sides[key];
    const name = typeof key === 'number' ? `players[${key}]` : key;
    seated.push(player === undefined || player === null ? undefined : readPlayer(game, name, player, thinkEvery));
  }
  return seated;
}

function sideName(sides: Sides, mySeat: number, seat: number): keyof Sides {
  if (sideOf(playerAt(seat)) !== sideOf(playerAt(mySeat))) return 'enemy';
  return seat !== mySeat && 'ally' in sides ? 'ally' : 'me';
}

function readPlayer(game: Game, name: string, player: NonNullable<Player>, sharedPace?: number): SeatedPlayer {
  const hasSettings = typeof player === 'object' && 'bot' in player && !('think' in player);
  const settings = hasSettings ? checkFields(name, player, ['bot', 'thinkEvery', 'params']) : { bot: player };
  const { bot: given, thinkEvery = sharedPace, params: chosen } = settings as PlayerSettings;
  const isPlain = typeof given === 'function';
  if (!isPlain && typeof given?.think !== 'function') refuse(name, 'a bot or a function of a world', given);
  const bot = asBot(isPlain ? { think: given } : given);
  if (chosen !== undefined) checkParams(`${name}.params`, bot, chosen);
  const params = paramsOf(bot, game.id, chosen);
  const pace = {
    everyMs: bot.thinkEveryMs ?? DEFAULT_THINK_EVERY_MS,
    wakeAtShips: bot.wakeAtShips ?? 0,
    everyTurns: 1,
  };
  if (thinkEvery !== undefined) {
    if (!(checkDuration(game, 'thinkEvery', thinkEvery) > 0)) refuse('thinkEvery', 'above 0', thinkEvery);
    if (game.pace.kind === 'turns') pace.everyTurns = thinkEvery;
    else pace.everyMs = 1000 * thinkEvery;
  }
  return { think: isPlain ? given : (world) => bot.think(world, params), pace };
}

function checkParams(name: string, { parameters }: Bot, chosen: Partial<Values>): void {
  if (parameters === undefined) throw new TypeError(`${name} is given, but that bot declares no parameters`);
  checkFields(name, chosen, Object.keys(parameters));
  for (const key in chosen) checkNumber(`${name}.${key}`, chosen[key], parameters[key]);
}

export function checkDuration({ pace }: Game, name: string, duration: number): number {
  const inTurns = pace.kind === 'turns';
  if (typeof duration === 'number' && duration >= 0 && (!inTurns || Math.floor(duration) === duration)) return duration;
  return refuse(name, `${inTurns ? 'a whole number of turns' : 'a number of seconds'}, 0 or more`, duration);
}

/** The tick at which to stop, for a match that stands at `nowTick`. */
export function tickToStopAt({ rules }: Game, nowTick: number, until = Number.POSITIVE_INFINITY): number {
  if (typeof until !== 'number' || Number.isNaN(until)) refuse('until', 'a time', until);
  const tick = Math.round(until / rules.tickLength);
  if (tick >= nowTick) return Math.min(tick, rules.lastTick) | 0;
  const now = Number((nowTick * rules.tickLength).toFixed(3));
  throw new RangeError(
    `until is ${until}, but the time is already ${now}. It is a time on the match's clock, such as world.time + 5`,
  );
}
