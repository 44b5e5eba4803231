import { readFileSync } from 'node:fs';
import type { Command, JavaCall, Launch } from '../../model/command.ts';
import { builtFolder, startCommandFile } from './cache.ts';
import { onThisSystem, withJavaDefaults } from './this-system.ts';

const launches = new Map<string, Launch>();

/** What to run in a copy of a compiled program's folder. */
export function launchOf(codeHash: string): Launch {
  let launch = launches.get(codeHash);
  if (launch === undefined) {
    const command = withJavaDefaults(JSON.parse(readFileSync(startCommandFile(codeHash), 'utf8')));
    launch = { ...onThisSystem(command, builtFolder(codeHash)), java: javaCallOf(command) };
    launches.set(codeHash, launch);
  }
  return launch;
}

const CLASS_PATH = ['-cp', '-classpath', '--class-path'];
/** Options of one word. Others take a value, or start something else than a class, as -jar does. */
const JVM_OPTION = /^-(X|D|ea\b|da\b|enableassertions|server$|client$|-enable-preview$)/;

export function javaCallOf({ file, args, env }: Command): JavaCall | undefined {
  if (file !== 'java') return undefined;
  const options: string[] = [];
  let classPath = env.CLASSPATH ?? '.';
  let next = 0;
  for (; args[next]?.startsWith('-'); next++) {
    if (CLASS_PATH.includes(args[next])) classPath = args[++next] ?? '';
    else if (JVM_OPTION.test(args[next])) options.push(args[next]);
    else return undefined;
  }
  const [mainClass = '', ...rest] = args.slice(next);
  if (!/^[\p{L}\p{N}_$.]+$/u.test(mainClass) || mainClass.endsWith('.java')) return undefined;
  return { options, classPath: classPath.split(':'), mainClass, args: rest };
}
