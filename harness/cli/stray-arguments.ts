import type { Command } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { UsageError } from '../system/errors.ts';

/** Anything that is no command is taken for a batch, so this is where a mistyped command or opponent ends up. */
export function refuseStrayArguments(program: Command, [first, ...rest]: readonly string[]): never {
  const command = closest(
    first,
    program.commands.map((each) => each.name()),
  );
  if (distance(first, command) <= 2) throw new UsageError(`there is no command "${first}". Did you mean "${command}"?`);
  throw new UsageError(
    `a batch takes one bot, so "${rest[0]}" is one too many. Name opponents with --vs, separated by commas`,
  );
}
