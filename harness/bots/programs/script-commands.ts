import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Command } from '../../model/command.ts';
import { isFile, isFolder } from '../../system/files.ts';
import { RUN } from './launchers.ts';
import { plainCommands } from './plain-script.ts';

const commandOf = (path: string): Command => ({ file: `./${path}`, args: [], env: {} });

/** What running a script in a bot's folder comes to: its commands if it is plain, or else the script itself. */
export function scriptCommands(folder: string, script: string): Command[] {
  return commandsIn(folder, script) ?? [commandOf(script)];
}

/** The one command that a built program's run.sh comes to, through any plain scripts that it hands over to. */
export function startCommand(folder: string): Command {
  let command = commandOf(RUN);
  for (const seen = new Set<string>(); !seen.has(command.file); ) {
    seen.add(command.file);
    const isOwnScript = /^\.\/[^/]+$/.test(command.file) && command.args.length === 0;
    const inner = isOwnScript ? commandsIn(folder, posix.basename(command.file)) : undefined;
    if (inner?.length === 1) command = { ...inner[0], env: { ...command.env, ...inner[0].env } };
  }
  return command;
}

function commandsIn(folder: string, script: string): Command[] | undefined {
  const bytes = isFile(join(folder, script)) ? readFileSync(join(folder, script)) : undefined;
  if (bytes === undefined || bytes.includes(0)) return undefined;
  const list = (inner: string): string[] => (isFolder(join(folder, inner)) ? readdirSync(join(folder, inner)) : []);
  return plainCommands(bytes.toString(), list);
}
