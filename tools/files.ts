import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The files at or below the paths on the command line, in name order. */
export function filesInArguments(usage: string): string[] {
  const paths = process.argv.slice(2);
  // npm runs scripts in the package's folder, wherever it was called from.
  const places = paths.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
  const missing = places.find((place) => !existsSync(place));
  if (places.length === 0 || missing) {
    console.error(missing ? `there is no ${missing}` : `usage: ${usage}`);
    process.exit(2);
  }
  return places.flatMap(filesBelow);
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
