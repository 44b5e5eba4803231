// Commands are only declared here. Each loads its code when it runs, so that --help stays quick.

import type { Command } from 'commander';
import { bench, compare, qualify, tournament, tune } from '../index.ts';
import { OPTION_RULES } from '../model/option-rules.ts';
import {
  allyOption,
  atOption,
  fromOption,
  jobsOption,
  jsonOption,
  matchesOption,
  matchOption,
  numberParser,
  queueOption,
  resultsOption,
  vsOption,
  withBatchOptions,
} from './options.ts';
import { runInTerminal } from './run-in-terminal.ts';

const BOT = 'a path, a name in ./bots, a built-in bot, or a stored version such as mybot@prev';
const OPPONENTS = 'opponents, separated by commas (default: sample,attack,expand)';
const RUN = "a run's id, its start or end, or its folder (default: the newest)";

export function addBatchCommands(program: Command): void {
  withBatchOptions(
    program
      .command('bench', { isDefault: true })
      .description('play a batch and report on it (the default command)')
      .argument('<bot>', BOT)
      .addOption(vsOption(OPPONENTS))
      .addOption(matchesOption('matches per opponent (default: 200)'))
      .addOption(fromOption('play every match on from the middle of a replay, or of a run with --match'))
      .addOption(matchOption("which of that run's matches (default: the worst, or a tournament's closest)"))
      .addOption(atOption())
      .option(
        '--seat <1-or-2>',
        'the side that the bot takes over (default: the one that it had)',
        numberParser(OPTION_RULES.seat),
      ),
  )
    .allowExcessArguments()
    .action(async (bot, options, { args }) => {
      if (args.length > 1) (await import('./stray-arguments.ts')).refuseStrayArguments(program, args);
      await runInTerminal(options, (given) => bench(bot, given));
    });

  withBatchOptions(
    program
      .command('qualify')
      .description('the chance of scoring 800 of 900 in three rounds against each opponent')
      .argument('<bot>', BOT)
      .option('--chance <percent>', 'the chance that counts as a pass (default: 95)', numberParser(OPTION_RULES.chance))
      .addOption(vsOption(OPPONENTS))
      .addOption(matchesOption('matches per opponent (default: 1000)')),
  ).action((bot, options) => runInTerminal(options, (given) => qualify(bot, given)));

  withBatchOptions(
    program
      .command('compare')
      .description('play until it is known whether a new bot is better than an old one')
      .argument('<new>', BOT)
      .argument('<old>', 'likewise')
      .option(
        '--margin <points>',
        'the smallest difference worth finding (default: 1)',
        numberParser(OPTION_RULES.margin),
      )
      .addOption(vsOption('play both against these, on the same seeds (default: head to head)'))
      .addOption(matchesOption('the most matches per bot and opponent (default: 30000)')),
  ).action((newer, older, options) => runInTerminal(options, (given) => compare(newer, older, given)));

  withBatchOptions(
    program
      .command('tournament')
      .description('play a round robin, and rate the bots')
      .argument('<bots...>', 'bots, or teams: A+B, or a folder or zip with bot1 and bot2; up/* names all in a folder')
      .option('--gauntlet', 'play only the first bot against each of the others')
      .addOption(matchesOption('matches per pair of bots (default: 200)')),
    // Hidden, but known, so that its refusal can say how to enter a team.
    allyOption().hideHelp(),
  ).action((bots, options) => runInTerminal(options, (given) => tournament(bots, given)));

  withBatchOptions(
    program
      .command('tune')
      .description("fit a bot's declared parameters, and keep the values if they are better")
      .argument('<bot>', BOT)
      .addOption(vsOption(OPPONENTS))
      .addOption(matchesOption('about how many matches to play per opponent, in all (default: 45000 between them)')),
  ).action((bot, options) => runInTerminal(options, (given) => tune(bot, given)));

  const storeCommand = (name: string, description: string): Command =>
    program.command(name).description(description).addOption(resultsOption()).addOption(jsonOption());

  storeCommand('runs', 'list the stored runs').action(async (options) =>
    (await import('./commands/runs.ts')).runs(options),
  );

  storeCommand('report', "show a stored run's report again, or export it")
    .argument('[run]', RUN)
    .option(
      '-o, --output <file>',
      'write FILE.html, with charts and matches to watch; FILE.csv, with a row for each match; or FILE.json',
    )
    .option('--sheet <file>', 'for a tournament: write FILE.csv, with a row for each team')
    .action(async (run, options) => (await import('./commands/report.ts')).report(run, options));

  storeCommand('resume', 'finish an interrupted run')
    .argument('[run]', RUN)
    .addOption(jobsOption())
    .addOption(queueOption())
    .action((run, options) =>
      runInTerminal(options, async (given) => (await import('../studies/resume.ts')).resume(run, given)),
    );

  program
    .command('worker')
    .description('play the matches that other commands post on a queue; it runs whatever code the queue holds')
    .addOption(
      queueOption('the server, as redis://[USER:PASSWORD@]HOST[:PORT][/DB] or rediss://...').makeOptionMandatory(),
    )
    .addOption(jobsOption())
    .action(async (options) => (await import('./commands/worker.ts')).worker(options));
}
