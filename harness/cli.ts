#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addBatchCommands } from './cli/batch-commands.ts';
import { addBotCommands } from './cli/bot-commands.ts';
import { addMatchCommands } from './cli/match-commands.ts';
import { EXIT, systemCause, UsageError } from './errors.ts';
import { KIT_VERSION } from './kit.ts';

const EXAMPLES = `
Examples:
  sw-bench new mybot                  make a bot that is ready to edit
  sw-bench mybot --vs expand -n 500   play 500 matches, and report on them
  sw-bench help bench                 the options of a batch`;

const program = new Command('sw-bench')
  .description('Write, benchmark and submit bots for Galcon-style contests.')
  .usage('BOT [options] | COMMAND [options]')
  .version(KIT_VERSION)
  .addHelpText('after', EXAMPLES)
  .exitOverride();
addBatchCommands(program);
addBotCommands(program);
addMatchCommands(program);

// A reader such as `head` may close the pipe early. That is no reason to stop or to complain.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = EXIT.usage;
  });

try {
  if (process.argv.length === 2) program.help({ error: true });
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof UsageError) console.error(`error: ${error.message}`);
  else if (systemCause(error)) console.error(`error: ${systemCause(error)} (${(error as Error).message})`);
  else if (!(error instanceof CommanderError)) console.error('sw-bench has a bug:', error);
}
