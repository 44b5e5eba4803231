import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesBelow } from '../files.ts';
import { checkRecording, isPlayable, LOG_FILE } from './recordings.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const names = filesBelow(FIXTURES)
  .filter((file) => basename(file) === LOG_FILE)
  .map((file) => relative(FIXTURES, dirname(file)).replaceAll('\\', '/'));

function altered(name: string, file: string, change: (text: string) => string) {
  const folder = mkdtempSync(join(tmpdir(), 'recording-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  return folder;
}

test.each(names.filter((name) => name !== '2024/missing-bot'))('%s is reproduced byte for byte', (name) => {
  expect(isPlayable(join(FIXTURES, name))).toBe(true);
  expect(checkRecording(join(FIXTURES, name))).toBeUndefined();
});

test('a game with a missing bot is left out', () => {
  expect(isPlayable(join(FIXTURES, '2024/missing-bot'))).toBe(false);
});

test('a difference is reported with its file and line', () => {
  const log = altered('2024/ties', LOG_FILE, (text) => text.replace('survive: true', 'survive: false'));
  expect(checkRecording(log)).toMatch(/^engine.log, line \d+: ours has "survive: true/);
  const input = altered('2011/half', 'blue.in', (text) => `${text}S\n`);
  expect(checkRecording(input)).toMatch(/^blue.in, line \d+: ours has nothing/);
});

test('a log may stop early only where a fault made the engine hang', () => {
  const folder = altered('2024/ties', LOG_FILE, (text) => text.slice(0, text.indexOf('STAT')));
  expect(checkRecording(folder)).toMatch(/stops with no fault/);
});
