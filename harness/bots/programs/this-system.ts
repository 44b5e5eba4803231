// A bot's commands are written for the judge's Linux. This file makes them mean the same here.

import { readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import type { Command } from '../../model/command.ts';
import { UsageError } from '../../system/errors.ts';
import { isFile, saveFile } from '../../system/files.ts';
import { findPython, findShell } from '../../system/windows-tools.ts';
import { BUILD_CACHE } from './cache.ts';

const VARIABLES: Partial<Record<NodeJS.Platform, Command['env']>> = {
  // With no locale, or one that is not installed, Java cannot open a path that has an accent.
  linux: { LC_ALL: 'C.UTF-8' },
  win32: { PYTHONUTF8: '1' },
};

/** `folder` holds the bot's files. Throws a UsageError that says what to install, if that is known already. */
export function onThisSystem(command: Command, folder: string): Command {
  // A bot that was packed with Node holds Linux's.
  const isLinuxNode = command.file === './node' && process.platform !== 'linux';
  const words = [isLinuxNode ? process.execPath : command.file, ...command.args];
  const [file, ...args] = (process.platform === 'win32' ? onWindows : onPosix)(words, folder);
  const forShell = file.endsWith('\\sh.exe') ? python3ForShell() : {};
  // The user's own CLASSPATH would hide the bot's folder from Java.
  const classPath: Command['env'] = /^javac?$/.test(file) ? { CLASSPATH: '.' } : {};
  return { file, args, env: { ...VARIABLES[process.platform], ...forShell, ...classPath, ...command.env } };
}

/** What LC_ALL does on Linux. Otherwise a Finnish or Slovenian laptop's Java reads and writes decimal commas. */
export function withJavaDefaults(command: Command): Command {
  if (command.file !== 'java' || process.platform === 'linux') return command;
  return { ...command, args: ['-Duser.language=en', '-Duser.country=', '-Dfile.encoding=UTF-8', ...command.args] };
}

/** The start of a bot's own file, if the command names one that exists. */
function startOf(file: string, folder: string): string | undefined {
  const isOwn = file.startsWith('./') && isFile(join(folder, file));
  return isOwn ? readFileSync(join(folder, file)).toString('latin1', 0, 200) : undefined;
}

/** Linux hands a script with no `#!` to the shell, and macOS does not. */
function onPosix(words: readonly string[], folder: string): readonly string[] {
  const start = startOf(words[0], folder);
  return start === undefined || start.startsWith('#!') || start.includes('\0') ? words : ['sh', ...words];
}

/** Python's installer for Windows makes no `python3`, which is what scripts call. */
function python3ForShell(): Command['env'] {
  const python = findPython();
  if (python === undefined) return {};
  const folder = join(BUILD_CACHE, '..', 'bin');
  const shim = join(folder, 'python3');
  if (!isFile(shim)) saveFile(shim, '#!/bin/sh\nexec "$SW_BENCH_PYTHON" "$@"\n');
  return { SW_BENCH_PYTHON: python, PATH: `${folder};${process.env.PATH}` };
}

function onWindows([file, ...args]: readonly string[], folder: string): string[] {
  if (file.startsWith('./')) return ownFileOnWindows(file, args, folder);
  if (file === 'node') return [process.execPath, ...args];
  if (/^python3?$/.test(file)) return [findPython() ?? refuse(notInstalled('python')), ...args];
  // Before Java 18, javac reads source in the local code page.
  if (file === 'javac' && !args.includes('-encoding')) return onWindows([file, '-encoding', 'UTF-8', ...args], folder);
  if (/^javac?$/.test(file))
    return [file, ...args.map((arg, at) => (isPathList(args[at - 1]) ? withSemicolons(arg) : arg))];
  return [file, ...args];
}

const isPathList = (option = ''): boolean => /^(-cp|-classpath|--class-path|-sourcepath)$/.test(option);
const withSemicolons = (paths: string): string => paths.replaceAll(':', ';');

/** Windows knows nothing of `#!`, and its compilers add `.exe` to a name. */
function ownFileOnWindows(file: string, args: readonly string[], folder: string): string[] {
  if (isFile(join(folder, `${file}.exe`))) return [`${file}.exe`, ...args];
  const start = startOf(file, folder);
  if (start === undefined || start.startsWith('MZ')) return [file, ...args];
  const name = posix.normalize(file);
  if (start.includes('\0')) refuse(`${name} was built for another system; give the bot's source instead`);
  const [, path = 'sh', options = ''] = /^#!\s*(?:\S*\/env\s+)?(\S+)(.*)/.exec(start) ?? [];
  const interpreter = basename(path);
  const words = [...(options.match(/\S+/g) ?? []), file, ...args];
  if (!/^(ba|da)?sh$/.test(interpreter)) return onWindows([interpreter, ...words], folder);
  const shell = findShell() ?? refuse(`${name} needs a shell; install Git for Windows, whose Git Bash has one`);
  return [shell, ...words];
}

function refuse(cause: string): never {
  throw new UsageError(cause);
}

const PACKAGES: readonly [RegExp, string][] = [
  [/^javac?$/, 'a JDK (Java 17 or later)'],
  [/^python3?$/, 'Python 3'],
  [/^(gcc|g\+\+|cc|c\+\+)$/, 'a C++ compiler (GCC; on Windows, MinGW-w64)'],
];

/** Why a command's file was not found (ENOENT), and what to do about it. */
export function notInstalled(file: string): string {
  if (file.startsWith('./'))
    return `${file.slice(2)} does not exist, or the interpreter on its first line is not installed`;
  const [, needed = 'it'] = PACKAGES.find(([name]) => name.test(file)) ?? [];
  return `${file} was not found; install ${needed}, and see that it is on the PATH`;
}
