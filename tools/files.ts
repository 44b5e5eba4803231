import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The files at or below the paths on the command line, in name order. */
export function filesInArguments(usage: string): string[] {
  const paths = process.argv.slice(2);
  if (paths.length === 0) {
    console.error(`usage: ${usage}`);
    process.exit(2);
  }
  // npm runs scripts in the package's folder, wherever it was called from.
  return paths.flatMap((path) => filesBelow(resolve(process.env.INIT_CWD ?? '.', path)));
}

export function filesBelow(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesBelow(join(path, name)));
}

export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}
