import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { trying, UsageError } from '../errors.ts';
import { isFolder } from '../files.ts';
import { kitPath } from '../kit.ts';
import { commandLine } from '../shell.ts';

export function newBot(name: string): void {
  if (existsSync(name) && !(isFolder(name) && readdirSync(name).length === 0))
    throw new UsageError(`${name} already exists; choose another name`);
  trying(`create ${name}`, () => {
    mkdirSync(name, { recursive: true });
    copyFileSync(kitPath('bots', 'mybot', 'bot.ts'), join(name, 'bot.ts'));
    writeFileSync(join(name, 'tsconfig.json'), `${JSON.stringify(editorSettings(name), null, 2)}\n`);
  });
  console.log(
    `Created ${join(name, 'bot.ts')}. Edit it, and see how it does:\n\n  ${commandLine(name, '--vs', 'expand', '-n', 500)}`,
  );
}

function editorSettings(folder: string): object {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'ES2022',
    module: 'preserve',
    allowImportingTsExtensions: true,
  };
  try {
    createRequire(resolve(folder, 'bot.ts')).resolve('sw-bench');
    return { compilerOptions };
  } catch {
    // The kit is installed globally or run through npx, so the editor must be told where its types are.
    return { compilerOptions: { ...compilerOptions, paths: { 'sw-bench': [kitPath('dist', 'types', 'index.d.ts')] } } };
  }
}
