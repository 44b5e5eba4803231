import { type Command, Option } from 'commander';
import { gameOption, jsonOption, paramOption, resultsOption, withMatchOptions } from './options.ts';

const BOT = 'a path, a name in ./bots, or a built-in bot';

export function addBotCommands(program: Command): void {
  program
    .command('new')
    .description('make a bot that is ready to edit')
    .argument('<name>', 'the folder to create')
    .addOption(new Option('--lang <language>', 'its language').choices(['ts', 'java', 'cpp', 'python']).default('ts'))
    .addOption(gameOption('its game (default: spacewar)'))
    .action(async (name, options) =>
      (await import('./commands/new.ts')).newBot(
        name,
        options,
        program.commands.map((command) => command.name()),
      ),
    );

  withMatchOptions(
    program
      .command('check')
      .description('build a bot, try it, and explain what is wrong')
      .argument('<bots...>', `${BOT}, or a team; several get a line each`),
  )
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (bots, options) => (await import('./commands/check.ts')).check(bots, options));

  program
    .command('pack')
    .description('make the submission, and prove that it builds and plays')
    .argument('<bot>', BOT)
    .option(
      '-o, --output <path>',
      'where to write it (default: NAME-submission.zip, or a folder if the contest wants one)',
    )
    .option('--with-node', 'for a TypeScript bot: include Node, for a judge that has none')
    .option('--unzipped', "write a zip's files as a folder")
    .addOption(paramOption("pack this value for one of the bot's parameters"))
    .addOption(gameOption())
    .addOption(resultsOption())
    .addOption(jsonOption())
    .action(async (bot, options) => (await import('./commands/pack.ts')).pack(bot, options));
}
