import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { GAME_IDS } from '../../sdk/games/index.ts';
import type { Values } from '../../sdk/parameters.ts';
import { MOST_SEED } from '../batch/batch.ts';
import type { Clock } from '../batch/clocks.ts';

const MOST_MATCHES = 10_000_000;
const MOST_REPLY_MS = 600_000;
const MOST_JOBS = 256;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max.toLocaleString('en')}.`);
  };
}

function clock(text: string): Clock {
  if (/^(real|virtual|([2-9]|[1-4]\d|50)x)$/.test(text)) return text as Clock;
  throw new InvalidArgumentError('It takes real, virtual, or a speed from 2x to 50x.');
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
  new Option('-n, --matches <count>', help).argParser(wholeNumber(1, MOST_MATCHES));

export const gameOption = (help = "the game (default: the bot's own, else spacewar)"): Option =>
  new Option('--game <id>', help).choices(GAME_IDS);

export const paramOption = (help: string): Option =>
  new Option('--param <name=value>', `${help}; may be repeated`).argParser(param);

export const jobsOption = (): Option =>
  new Option('-j, --jobs <count>', 'worker processes')
    .argParser(wholeNumber(1, MOST_JOBS))
    .default(availableParallelism());

export const queueOption = (help = 'have the workers on this Redis or Valkey server play the matches'): Option =>
  new Option('--queue <url>', help);

export const resultsOption = (): Option => new Option('--results <folder>', 'where runs are stored').default('results');

export const jsonOption = (): Option => new Option('--json', 'print one JSON object and nothing else');

/** What decides a match, besides its bots. */
export interface MatchOptions {
  readonly game?: string;
  readonly seed?: number;
  readonly map?: string;
  readonly clock?: Clock;
  readonly timeLimit?: number;
  readonly param?: Values;
  readonly ally?: string;
  /** Where earlier versions of bots are kept. */
  readonly results?: string;
}

export function withMatchOptions(command: Command): Command {
  return command
    .addOption(gameOption())
    .option('--seed <number>', 'the same seed gives the same results (default: a new one)', wholeNumber(0, MOST_SEED))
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
      wholeNumber(1, MOST_REPLY_MS),
    );
}

export interface BatchOptions extends MatchOptions {
  readonly jobs: number;
  readonly results: string;
  readonly json?: boolean;
}

export function withBatchOptions(command: Command): Command {
  return withMatchOptions(command)
    .option('--ally <bot>', 'for games with teams: your teammate (default: a copy of your bot)')
    .addOption(jobsOption())
    .addOption(queueOption())
    .addOption(resultsOption())
    .addOption(jsonOption());
}

/** A moment of an earlier match to play on from. */
export interface ForkOptions {
  readonly from?: string;
  readonly at?: number;
  readonly match?: number;
  readonly results: string;
}

export const isFork = ({ from, at }: ForkOptions): boolean => from !== undefined || at !== undefined;

export const fromOption = (help: string): Option => new Option('--from <file-or-run>', help);

export const matchOption = (help: string): Option =>
  new Option('--match <number>', help).argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER));

export const atOption = (): Option =>
  new Option('--at <time>', 'a moment of the match: seconds, or a turn').argParser((text) => {
    if (/^\d*\.?\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError('It takes seconds, such as 12.5, or the number of a turn.');
  });
