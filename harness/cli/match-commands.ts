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
      .option('-r, --replay <file>', 'show a replay instead, as view does')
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

  program
    .command('view')
    .description('watch a match in the browser')
    .argument('[file-or-run]', "a replay, an engine's log, a stored run, or - for a pipe", '-')
    .option(
      '--match <number>',
      "which of a run's matches (default: the worst)",
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    )
    .option('-o, --output <file>', 'write the page to FILE.html, and open no browser')
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (source, options) => (await import('../commands/view.ts')).view(source, options));
}
