import { readFileSync, writeFileSync } from 'node:fs';
import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { quote } from '../../sdk/text.ts';
import { trying, UsageError } from './errors.ts';
import { writeWhole } from './files.ts';

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, (draft) => writeFileSync(draft, `${JSON.stringify(value, null, 1)}\n`));
}

export function readJson<Value extends object>(path: string, schema: GenericSchema): Value {
  const text = trying(`read ${path}`, () => new TextDecoder().decode(readFileSync(path)));
  let value: Value;
  try {
    value = Object(JSON.parse(text));
  } catch (error) {
    throw new UsageError(`${path} is damaged: ${(error as Error).message}`);
  }
  checkShape(path, value, schema);
  return value;
}

export function checkShape(path: string, value: unknown, schema: GenericSchema): void {
  const [issue] = safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (issue) throw damagedField(path, getDotPath(issue) ?? 'content');
}

export const damagedField = (path: string, field: string): Error =>
  new UsageError(`${path} is damaged: its ${quote(field)} is missing or wrong`);
