import { inspect } from 'node:util';
import type { OptionName } from '../model/option-rules.ts';
import { OPTION_RULES } from '../model/option-rules.ts';
import type { BatchOptions } from '../model/options.ts';
import { UsageError } from '../system/errors.ts';

const SHARED_OPTIONS: readonly OptionName[] = [
  'game',
  'seed',
  'map',
  'clock',
  'timeLimit',
  'param',
  'ally',
  'matches',
  'jobs',
  'queue',
  'results',
  'signal',
  'onProgress',
  'onNotice',
];

/** A script may be plain JavaScript, so nothing has checked what it passes. */
export function checkArguments(bots: unknown, options: BatchOptions, ownOptions: readonly OptionName[]): void {
  if (!Array.isArray(bots)) throw new UsageError(`expected a list of bots, not ${inspect(bots)}`);
  for (const bot of bots)
    if (typeof bot !== 'string')
      throw new UsageError(`a bot is given by its name or path, such as 'mybot', not as ${inspect(bot, { depth: 0 })}`);
  const known = [...ownOptions, ...SHARED_OPTIONS];
  for (const [key, value] of Object.entries(options)) {
    const name = known.find((each) => each === key);
    if (name === undefined) throw new UsageError(`there is no option "${key}"; the options are ${known.join(', ')}`);
    const { takes, accepts } = OPTION_RULES[name];
    // A queue's URL may hold a password, so the value is not quoted.
    if (value !== undefined && !accepts(value)) throw new UsageError(`the option ${name} takes ${takes}`);
  }
  options.signal?.throwIfAborted();
}
