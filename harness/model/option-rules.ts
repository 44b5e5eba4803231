// What each option accepts, from the command line and from a script alike.

import { grouped } from '../../analysis/terminal/style.ts';
import { GAME_IDS } from '../../sdk/games/index.ts';
import { MAX_SEED } from '../../sdk/random.ts';

export interface OptionRule {
  /** Completes "It takes ...". */
  readonly takes: string;
  accepts(value: unknown): boolean;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const text = (takes: string): OptionRule => ({ takes, accepts: isText });
const callback: OptionRule = { takes: 'a function', accepts: (value) => typeof value === 'function' };

const number = (takes: string, min: number, max: number): OptionRule => ({
  takes,
  accepts: (value) => typeof value === 'number' && value >= min && value <= max,
});

const whole = (min: number, max: number): OptionRule => ({
  takes: `a whole number from ${min} to ${grouped(max)}`,
  accepts: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
});

export const OPTION_RULES = {
  results: text("a folder's path"),
  onNotice: callback,
  game: { takes: `one of ${GAME_IDS.join(', ')}`, accepts: (value) => isText(value) && GAME_IDS.includes(value) },
  seed: whole(0, MAX_SEED),
  map: text('the path of a file or a folder'),
  clock: {
    takes: 'real, virtual, or a speed from 2x to 50x',
    accepts: (value) => isText(value) && /^(real|virtual|([2-9]|[1-4]\d|50)x)$/.test(value),
  },
  timeLimit: whole(1, 600_000),
  param: {
    takes: 'numbers by name, such as { reserve: 2.5 }',
    accepts: (value) => value === Object(value) && Object.values(Object(value)).every(Number.isFinite),
  },
  ally: text("a bot's name or path"),
  jobs: whole(1, 256),
  queue: text('a URL'),
  signal: { takes: 'an AbortSignal', accepts: (value) => value instanceof AbortSignal },
  onProgress: callback,
  matches: whole(1, 10_000_000),
  vs: {
    takes: "a list of bots' names or paths, such as ['expand']",
    accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(isText),
  },
  from: text('a replay file or a run'),
  match: whole(1, Number.MAX_SAFE_INTEGER),
  at: number('seconds, such as 12.5, or the number of a turn', 0, Number.MAX_VALUE),
  seat: whole(1, 2),
  // Over 1, so that 0.95 is not taken for a per cent.
  chance: number('per cent, a number from 2 to 100', 2, 100),
  margin: number('points, a number from 0.01 to 25', 0.01, 25),
  gauntlet: { takes: 'true or false', accepts: (value) => typeof value === 'boolean' },
} satisfies Record<string, OptionRule>;

export type OptionName = keyof typeof OPTION_RULES;
