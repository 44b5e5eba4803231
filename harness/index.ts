// sw-bench/harness: the commands that play runs, as functions. Each returns the object that `--json` prints.
// They load their code when they are called, so that the command line starts quickly.

import type { VersusOptions } from './model/options.ts';
import type { BenchOptions, BenchReport } from './studies/bench.ts';
import { checkArguments } from './studies/check-arguments.ts';
import type { CompareOptions, CompareReport } from './studies/compare.ts';
import type { QualifyOptions, QualifyReport } from './studies/qualify.ts';
import type { TournamentOptions, TournamentReport } from './studies/tournament.ts';
import type { TuneReport } from './studies/tune.ts';

export type { RunProgress, VersusOptions as TuneOptions } from './model/options.ts';
export { UsageError } from './system/errors.ts';
export type {
  BenchOptions,
  BenchReport,
  CompareOptions,
  CompareReport,
  QualifyOptions,
  QualifyReport,
  TournamentOptions,
  TournamentReport,
  TuneReport,
};

/** Plays a bot against each opponent. A bot is a path, a name in ./bots, a built-in, or a version such as `mybot@prev`. */
export async function bench(bot: string, options: BenchOptions = {}): Promise<BenchReport> {
  checkArguments([bot], options, ['vs', 'from', 'match', 'at', 'seat']);
  return (await import('./studies/bench.ts')).bench(bot, options);
}

/** Estimates the chance that a bot passes the course. */
export async function qualify(bot: string, options: QualifyOptions = {}): Promise<QualifyReport> {
  checkArguments([bot], options, ['vs', 'chance']);
  return (await import('./studies/qualify.ts')).qualify(bot, options);
}

/** Plays until it is known whether the newer bot is better than the older. */
export async function compare(newer: string, older: string, options: CompareOptions = {}): Promise<CompareReport> {
  checkArguments([newer, older], options, ['vs', 'margin']);
  return (await import('./studies/compare.ts')).compare(newer, older, options);
}

/** Plays a round robin, and rates the bots. */
export async function tournament(bots: readonly string[], options: TournamentOptions = {}): Promise<TournamentReport> {
  checkArguments(bots, options, ['gauntlet']);
  return (await import('./studies/tournament.ts')).tournament(bots, options);
}

/** Fits a bot's declared parameters, and writes the values beside the bot if they are better. */
export async function tune(bot: string, options: VersusOptions = {}): Promise<TuneReport> {
  checkArguments([bot], options, ['vs']);
  return (await import('./studies/tune.ts')).tune(bot, options);
}
