import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS } from '../../sdk/games/index.ts';
import type { Values } from '../../sdk/parameters.ts';
import type { Clock } from '../model/batch.ts';
import type { OptionRule } from '../model/option-rules.ts';
import { OPTION_RULES } from '../model/option-rules.ts';
import { DEFAULT_RESULTS } from '../model/options.ts';

/** Reads an option's text as a number, and holds it to the same rule as a script's value. */
export function numberParser({ takes, accepts }: OptionRule): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && accepts(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It takes ${takes}.`);
  };
}

function clock(text: string): Clock {
  if (OPTION_RULES.clock.accepts(text)) return text as Clock;
  throw new InvalidArgumentError(`It takes ${OPTION_RULES.clock.takes}.`);
}

function param(text: string, earlier: Values = {}): Values {
  const [, name, value] = text.match(/^(\w+)=(\S+)$/) ?? [];
  if (Number.isFinite(Number(value))) return { ...earlier, [name]: Number(value) };
  throw new InvalidArgumentError('It takes a name and a number, such as reserve=2.5.');
}

function botList(text: string, earlier: string[] = []): string[] {
  // The commas in a name such as mybot[a=1,b=2] are its own.
  const names = text.split(/,(?!\w+=[^[\]]*\])/).map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('It takes bots separated by commas, such as sample,expand.');
  return [...earlier, ...names];
}

export const vsOption = (help: string): Option => new Option('--vs <bots>', help).argParser(botList);

export const matchesOption = (help: string): Option =>
  new Option('-n, --matches <count>', help).argParser(numberParser(OPTION_RULES.matches));

export const gameOption = (help = "the game (default: the bot's own, else spacewar)"): Option =>
  new Option('--game <id>', help).choices(GAME_IDS);

export const paramOption = (help: string): Option =>
  new Option('--param <name=value>', `${help}; may be repeated`).argParser(param);

export const jobsOption = (): Option =>
  new Option('-j, --jobs <count>', 'worker processes')
    .argParser(numberParser(OPTION_RULES.jobs))
    .default(availableParallelism());

export const queueOption = (help = 'have the workers on this Redis or Valkey server play the matches'): Option =>
  new Option('--queue <url>', help);

export const resultsOption = (): Option =>
  new Option('--results <folder>', 'where runs are stored').default(DEFAULT_RESULTS);

export interface JsonOption {
  readonly json?: boolean;
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON object and nothing else');

export function withMatchOptions(command: Command): Command {
  return command
    .addOption(gameOption())
    .option(
      '--seed <number>',
      'the same seed gives the same results (default: a new one)',
      numberParser(OPTION_RULES.seed),
    )
    .option('--map <path>', 'a map file, or a folder of them, instead of generated maps')
    .addOption(paramOption("try a value for one of the first bot's parameters"))
    .option(
      '--clock <clock>',
      'for programs in real time: real, virtual or 10x (default: real, unless they all declare virtual)',
      clock,
    )
    .option(
      '--time-limit <ms>',
      "for games in turns: the limit on a reply (default: the game's own)",
      numberParser(OPTION_RULES.timeLimit),
    );
}

export const allyOption = (): Option =>
  new Option('--ally <bot>', 'for games with teams: your teammate (default: a copy of your bot)');

export function withBatchOptions(command: Command, ally = allyOption()): Command {
  return withMatchOptions(command)
    .addOption(ally)
    .addOption(jobsOption())
    .addOption(queueOption())
    .addOption(resultsOption())
    .addOption(jsonOption());
}

export const fromOption = (help: string): Option => new Option('--from <file-or-run>', help);

export const matchOption = (help: string): Option =>
  new Option('--match <number>', help).argParser(numberParser(OPTION_RULES.match));

export const atOption = (): Option =>
  new Option('--at <time>', 'a moment of the match: seconds, or a turn').argParser(numberParser(OPTION_RULES.at));
