import { printable } from '../../../analysis/terminal/style.ts';
import type { Command } from '../../model/command.ts';
import { systemCause, UsageError } from '../../system/errors.ts';
import { type Outcome, runToEnd } from '../../system/processes/run-to-end.ts';
import { notInstalled } from './this-system.ts';

const MAX_MINUTES = 10;
const OUTPUT_SHOWN = 4000;

/** Runs one command of a build. Throws a UsageError with the cause and the compiler's words. */
export async function runBuildStep(command: Command, cwd: string): Promise<void> {
  const { ending, output } = await runToEnd({ ...command, cwd }, MAX_MINUTES * 60_000);
  if (ending.kind === 'exited' && ending.code === 0) return;
  const advice = output.includes('unmappable character') ? '; save its sources as UTF-8' : '';
  const words = printable(output.slice(0, OUTPUT_SHOWN));
  throw new UsageError(`${causeOf(ending, command.file)}${advice}\n\n${words}`.trim());
}

function causeOf(ending: Outcome['ending'], file: string): string {
  if (ending.kind === 'exited') return `its build ended with ${ending.signal ?? `status ${ending.code}`}`;
  if (ending.kind !== 'not-started') return `its build took more than ${MAX_MINUTES} minutes`;
  return ending.error.code === 'ENOENT' ? notInstalled(file) : `cannot run ${file}: ${systemCause(ending.error)}`;
}
