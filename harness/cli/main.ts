#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { systemCause, UsageError } from '../system/errors.ts';
import { KIT_VERSION } from '../system/kit.ts';
import { decodedArgument } from '../system/shell.ts';
import { addBatchCommands } from './batch-commands.ts';
import { addBotCommands } from './bot-commands.ts';
import { EXIT } from './exit-status.ts';
import { addMatchCommands } from './match-commands.ts';

const EXAMPLES = `
Examples:
  sw-bench new mybot                  make a bot that is ready to edit
  sw-bench mybot --vs expand -n 500   play 500 matches, and report on them
  sw-bench help bench                 the options of a batch`;

/** A queue's URL in the wrong place would be quoted back, password and all. */
const complain = (text: string): unknown =>
  process.stderr.write(text.replace(/(rediss?:\/\/)(?!\[USER)\S*@/gi, '$1...@'));

const program = new Command('sw-bench')
  .description('Write, benchmark and submit bots for Galcon-style contests.')
  .usage('BOT [options] | COMMAND [options]')
  .version(KIT_VERSION)
  .addHelpText('after', EXAMPLES)
  .configureOutput({ outputError: complain })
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
  await program.parseAsync(process.argv.map(decodedArgument));
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof UsageError) complain(`error: ${error.message}\n`);
  else if (systemCause(error)) console.error(`error: ${systemCause(error)} (${(error as Error).message})`);
  else if (!(error instanceof CommanderError)) console.error('sw-bench has a bug:', error);
}
