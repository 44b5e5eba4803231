// Works out from a bot's class files whether it can play in a warm JVM, and writes what the host needs for that.

import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JavaCall } from '../../../model/command.ts';
import { isFile, isFolder } from '../../../system/files.ts';
import { scratchFolder } from '../../../system/processes/reaper.ts';
import { ClassFile } from './class-file.ts';
import { canRunWarm, classesNamedIn, hasEnumKeys, seesHashOrder, usesFiles } from './library-use.ts';
import { makeResettable, redirectCalls, watchIdentityHash } from './rewrite.ts';
import { classesToReset } from './statics.ts';

export interface WarmPlan {
  /** For Plan.java. */
  readonly file: string;
  readonly keepsClasses: boolean;
  readonly usesFiles: boolean;
}

/** Undefined for a bot that must have a new JVM for each match. `folder` holds it, built. */
export function planFor(folder: string, java: JavaCall): WarmPlan | undefined {
  const files = classesOf(folder, java);
  const names = new Set(files.map(({ name }) => name));
  if (files.length === 0 || !files.every((file) => canRunWarm(file, names))) return undefined;
  const orderShows = files.some(seesHashOrder);
  if (orderShows && hasEnumKeys(files)) return undefined;
  const plan = { file: join(mkdtempSync(join(scratchFolder(), 'jvm-')), 'plan'), usesFiles: files.some(usesFiles) };
  const toReset = classesToReset(files);
  for (const file of toReset ?? []) makeResettable(file);
  for (const file of files) redirectCalls(file);
  if (orderShows) for (const file of files) watchIdentityHash(file);

  const nameOf = (file: ClassFile): string => file.name.replaceAll('/', '.');
  const lines = [
    `main ${java.mainClass}`,
    ...java.classPath.map((path) => `path ${path}`),
    ...(toReset ? ['keep classes', ...toReset.map((file) => `reset ${nameOf(file)}`)] : []),
    ...(plan.usesFiles ? ['close files'] : []),
    ...files.map((file) => `class ${nameOf(file)} ${file.toBytes().toString('base64')}`),
  ];
  writeFileSync(plan.file, lines.join('\n'));
  return { ...plan, keepsClasses: toReset !== undefined };
}

/** The main class, and those that it leads to. None if any cannot be read. */
function classesOf(folder: string, { classPath, mainClass }: JavaCall): ClassFile[] {
  const roots = classPath.map((path) => join(folder, path));
  if (!roots.every(isFolder)) return [];
  const names = new Set([mainClass.replaceAll('.', '/')]);
  const files: ClassFile[] = [];
  try {
    for (const name of names) {
      const path = roots.map((root) => join(root, `${name}.class`)).find(isFile);
      if (path === undefined) continue;
      const file = new ClassFile(readFileSync(path));
      files.push(file);
      for (const named of classesNamedIn(file)) if (!named.startsWith('java/')) names.add(named);
    }
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
  return files;
}
