import type { Command } from 'commander';
import { jsonOption, resultsOption, wholeNumber, withMatchOptions } from './options.ts';

export function addMatchCommands(program: Command): void {
  withMatchOptions(
    program
      .command('play')
      .description('play one match, and save its replay and the logs of its bots')
      .argument('[bots...]', 'two bots, first seat first; or four, first team first')
      .option('-f, --file <path>', 'where to write the replay, or - for stdout (default: game.replay or game.log)')
      .option('-n', 'no window, as for the original judge; there is none anyway')
      .option('--run <id>', "play a stored run's match again, with the bots as they were then")
      .option(
        '--match <number>',
        "that match's number, as the report gives it",
        wholeNumber(1, Number.MAX_SAFE_INTEGER),
      ),
  )
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (bots, options) => (await import('../commands/play.ts')).play(bots, options));
}
