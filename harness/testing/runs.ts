import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { kitPath } from '../system/kit.ts';
import { CLI, skipTest } from './workspace.ts';

export const sourceOf = (bot) => readFileSync(kitPath('bots', bot, 'bot.ts'), 'utf8');

/** The records of the one run in a results folder, as a path. Undefined until the run has begun. */
export function recordsIn(results) {
  const names = existsSync(results) ? readdirSync(results) : [];
  const id = names.find((name) => existsSync(join(results, name, 'manifest.json')));
  return id && join(results, id, 'matches.jsonl');
}

export const storedBytes = (results) => (recordsIn(results) ? statSync(recordsIn(results)).size : 0);

export const storedText = (results) => readFileSync(recordsIn(results), 'utf8');

/** Waits until a run has stored more than it has now. */
export async function growth(results) {
  const before = storedBytes(results);
  while (storedBytes(results) <= before) await sleep(5);
}

/** Runs a shell script in which `sw` is the kit. */
export function shell(cwd, script, env = {}) {
  if (process.platform === 'win32') skipTest('it needs a POSIX shell');
  return execa('bash', ['-c', `sw() { "$NODE" "$CLI" "$@"; }; ${script}`], {
    cwd,
    reject: false,
    env: { NODE: process.execPath, CLI, ...env },
  });
}

/** The arguments of a command that a report printed. */
export const argumentsOf = (command) => command.replace('npx sw-bench ', '');
