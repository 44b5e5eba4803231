import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, TestRunner } from 'vitest';
import which from 'which';
import { kitPath } from '../system/kit.ts';

export const CLI = kitPath('dist', 'cli.js');

/** A user's folder with these files in it, removed after the test. A shell script skips the test where there is no shell. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sw-bench-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const cache = `${folder}-cache`;
  onTestFinished(() => rmSync(cache, { recursive: true, force: true }));
  const path = (...parts) => join(folder, ...parts);
  const write = (name, content) => {
    if (isShellScript(name, content) && lacks('sh')) skipTest('it needs sh');
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Takes the arguments as a list, or as one text to split at spaces. */
  const run = (words, options = {}) =>
    execa(process.execPath, [CLI, ...(Array.isArray(words) ? words : words.split(' '))], {
      cwd: folder,
      reject: false,
      ...options,
      // Builds are cached by content, and one test's must not serve another.
      env: { XDG_CACHE_HOME: cache, ...options.env },
    });
  const json = async (words, options) => {
    const result = await run(Array.isArray(words) ? [...words, '--json'] : `${words} --json`, options);
    expect(result.exitCode, result.stderr).not.toBe(2);
    return JSON.parse(result.stdout);
  };
  return { folder, path, write, read: (...parts) => readFileSync(path(...parts), 'utf8'), run, json };
}

/** Ends the test that is running, which is then listed as skipped. */
export const skipTest = (reason) => TestRunner.getCurrentTest().context.skip(reason);

const isShellScript = (name, content) => name.endsWith('.sh') || String(content).startsWith('#!/bin/sh');

/** An SDK bot's source, from the body of its `think`. */
export function botThat(think, { before = '', settings = '' } = {}) {
  return `import { best, defineBot } from 'sw-bench';\n${before}\nexport default defineBot({ ${settings} think(world) {\n${think}\n} });\n`;
}

/** For `test.skipIf`. Under CI nothing is skipped, so a missing program fails the test. */
export function lacks(...programs) {
  return !process.env.CI && programs.some((program) => !which.sync(program, { nothrow: true }));
}
