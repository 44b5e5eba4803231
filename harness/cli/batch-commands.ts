// Commands are only declared here. Each loads its code when it runs, so that --help stays quick.

import type { Command } from 'commander';
import { matchesOption, vsOption, withBatchOptions } from './options.ts';

export function addBatchCommands(program: Command): void {
  withBatchOptions(
    program
      .command('bench', { isDefault: true })
      .description('play a batch and report on it (the default command)')
      .argument('<bot>', 'a path, a name in ./bots, or a built-in bot')
      .addOption(vsOption('opponents, separated by commas (default: sample,attack,expand)'))
      .addOption(matchesOption('matches per opponent (default: 200)')),
  ).action(async (bot, options) => (await import('../commands/bench.ts')).bench(bot, options));
}
