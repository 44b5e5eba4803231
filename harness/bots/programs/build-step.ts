import { execa } from 'execa';
import { printable } from '../../../analysis/terminal/style.ts';
import type { Command } from '../../model/command.ts';
import { UsageError } from '../../system/errors.ts';
import { watchOver } from '../../system/processes/reaper.ts';
import { notInstalled } from './this-system.ts';

const MAX_MINUTES = 10;
const OUTPUT_SHOWN = 4000;

/** Runs one command of a build. Throws a UsageError with the cause and the compiler's words. */
export async function runBuildStep({ file, args, env }: Command, cwd: string): Promise<void> {
  const compiling = execa(file, args, { cwd, env, stdin: 'ignore', all: true, reject: false, detached: true });
  const end = watchOver(compiling.pid);
  const timer = setTimeout(end, MAX_MINUTES * 60_000);
  // Something that it started in the background may hold its output open.
  compiling.once('exit', end);
  const { failed, all, exitCode, code, signal } = await compiling;
  clearTimeout(timer);
  if (!failed) return;
  let cause = `its build ended with ${signal ?? `status ${exitCode}`}`;
  if (code === 'ENOENT') cause = notInstalled(file);
  if (String(all).includes('unmappable character')) cause += '; save its sources as UTF-8';
  if (signal === 'SIGKILL') cause = `its build was killed, or took more than ${MAX_MINUTES} minutes`;
  throw new UsageError(`${cause}\n\n${printable(String(all ?? '').slice(0, OUTPUT_SHOWN))}`.trim());
}
