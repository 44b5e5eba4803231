import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { trying, UsageError } from '../errors.ts';

/** Lets `write` fill a draft, and then puts that in place: a reader sees either the whole file or none. */
export function writeWhole(path: string, write: (draft: string) => void): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, (draft) => writeFileSync(draft, `${JSON.stringify(value, null, 1)}\n`));
}

export function readJson<Value extends object>(path: string): Value {
  const text = trying(`read ${path}`, () => new TextDecoder().decode(readFileSync(path)));
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new UsageError(`${path} is damaged: ${(error as Error).message}`);
  }
}
