import type { Command } from 'commander';
import type { OptionRule } from '../model/option-rules.ts';
import {
  atOption,
  fromOption,
  jsonOption,
  matchOption,
  numberParser,
  resultsOption,
  withMatchOptions,
} from './options.ts';

const PORT: OptionRule = {
  takes: 'a port from 1024 to 65535, or 0',
  accepts: (port) => port === 0 || (Number.isInteger(port) && Number(port) >= 1024 && Number(port) <= 65_535),
};

export function addMatchCommands(program: Command): void {
  withMatchOptions(
    program
      .command('play')
      .description('play one match, and save its replay and the logs of its bots')
      .argument('[bots...]', 'two bots or teams, first seat first; or four bots, first team first')
      .option('-f, --file <path>', 'where to write the replay, or - for stdout (default: game.replay or game.log)')
      .option('--watch', 'show the match in the browser as it is played')
      .option('-n', 'no window, as for the original judge: --watch then only prints its address')
      .option('--inspect', 'wait for Chrome or VS Code, and debug your TypeScript bot')
      .option('--inspect-port <port>', 'the same on another port than 9229, or 0 for any free one', numberParser(PORT))
      .option('-r, --replay <file>', 'show a replay instead, as view does')
      .option('--run <id>', "give a stored run's match, just as it was scored")
      .option('--again', 'with --run: have the bots, as they were then, play it afresh, for their whole logs')
      .addOption(matchOption("that match's number, as the report gives it"))
      .addOption(
        fromOption('play on from the middle of a replay, or of a run with --match; by default with the same bots'),
      )
      .addOption(atOption())
      .option(
        '--diff <bot>',
        'play again with this bot in the place of the first, and show where the two first differ',
      ),
  )
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (bots, options) => (await import('./commands/play.ts')).play(bots, options));

  program
    .command('view')
    .description('watch a match in the browser')
    .argument('[file-or-run]', "a replay, an engine's log, a stored run, or - for a pipe", '-')
    .addOption(matchOption("which of a run's matches (default: the worst, or a tournament's closest)"))
    .addOption(atOption())
    .option('--watch', "show a pipe's match as it arrives")
    .option('-o, --output <file>', 'write the page to FILE.html, and open no browser')
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (source, options) => (await import('./commands/view.ts')).view(source, options));
}
