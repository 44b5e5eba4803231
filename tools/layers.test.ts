import { dirname, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath } from '../harness/kit.ts';
import { GAMES } from '../sdk/games/index.ts';
import { filesBelow, readText } from './files.ts';

const sourcesIn = (folder) =>
  filesBelow(kitPath(folder)).filter((file) => /\.ts$/.test(file) && !/\.test\.ts$|\/testing\//.test(file));
const fromRoot = (path) => relative(kitPath(), path);

/** "file -> import" for each import of these folders that `isAllowed` rejects. */
function strayImports(folders, isAllowed) {
  return folders.flatMap(sourcesIn).flatMap((file) =>
    [...readText(file).matchAll(/(?:from |import\()'([^']+)'/g)]
      .map(([, name]) => (name.startsWith('.') ? fromRoot(resolve(dirname(file), name)) : name))
      .filter((target) => !isAllowed(target, fromRoot(file)))
      .map((target) => `${fromRoot(file)} -> ${target}`),
  );
}

const gameFolderOf = (path) => path.match(/^sdk\/games\/([^/]+)\//)?.[1];

test('the SDK depends on nothing but Node', () => {
  expect(strayImports(['sdk'], (target) => /^(sdk\/|node:)/.test(target))).toEqual([]);
});

test('analysis does not import the harness', () => {
  expect(strayImports(['analysis'], (target) => !/^(harness|bots|tools)\//.test(target))).toEqual([]);
});

test("bots import only the SDK's public entry, and their own files", () => {
  const isOwn = (target, file) => target.startsWith(`${file.split('/', 2).join('/')}/`);
  expect(strayImports(['bots'], (target, file) => target === 'sw-bench' || isOwn(target, file))).toEqual([]);
});

test("only a game's own files and the registries import from its folder", () => {
  const isAllowed = (target, file) =>
    [undefined, gameFolderOf(file)].includes(gameFolderOf(target)) || /^sdk\/games\/[^/]+$/.test(file);
  expect(strayImports(['sdk', 'analysis', 'harness'], isAllowed)).toEqual([]);
});

test('the harness and the analysis name no game', () => {
  const namesOne = (file) => GAMES.some(({ id }) => readText(file).includes(`'${id}'`));
  expect(['harness', 'analysis'].flatMap(sourcesIn).filter(namesOne).map(fromRoot)).toEqual([]);
});
