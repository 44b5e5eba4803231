import { dirname, relative, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath } from '../harness/system/kit.ts';
import { GAMES } from '../sdk/games/index.ts';
import { filesBelow, readText } from './files.ts';

const sourcesIn = (folder) =>
  filesBelow(kitPath(folder)).filter((file) => /\.ts$/.test(file) && !/\.test\.ts$|\/testing\//.test(fromRoot(file)));
const fromRoot = (path) => relative(kitPath(), path).replaceAll(sep, '/');

/** Packages by name, and files by their path from the root. Imports of types and lazy imports count too. */
const importsOf = (file) =>
  [...readText(file).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) =>
    name.startsWith('.') ? fromRoot(resolve(dirname(file), name)) : name,
  );

/** "file -> import" for each import of these folders that `isAllowed` rejects. */
function strayImports(folders, isAllowed) {
  return folders.flatMap(sourcesIn).flatMap((file) =>
    importsOf(file)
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

test("bots import only the SDK's public entries, and their own files", () => {
  const isOwn = (target, file) => target.startsWith(`${file.split('/', 2).join('/')}/`);
  const isAllowed = (target, file) =>
    /^sw-bench(\/sim|\/bots\/\w+)?$/.test(target) || isOwn(target, file) || file.startsWith('bots/exports/');
  expect(strayImports(['bots'], isAllowed)).toEqual([]);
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

const HARNESS_LAYERS = 'system model bots players execution store replays studies submission index.ts cli'.split(' ');
const layerOf = (path) => HARNESS_LAYERS.indexOf(path.split('/')[1]);

test('a folder of the harness imports only from those before it', () => {
  const isAllowed = (target, file) =>
    layerOf(file) >= 0 && (!target.startsWith('harness/') || layerOf(target) <= layerOf(file));
  expect(strayImports(['harness'], isAllowed)).toEqual([]);
});

test("the harness's model does no I/O", () => {
  expect(strayImports(['harness/model'], (target) => /^(harness\/model|sdk|analysis)\//.test(target))).toEqual([]);
});

test('no files of the harness import each other in a cycle', () => {
  const left = new Map(sourcesIn('harness').map((file) => [fromRoot(file), importsOf(file)]));
  const isLeaf = (file) => !left.get(file).some((target) => left.has(target));
  for (let leaf = [...left.keys()].find(isLeaf); leaf; leaf = [...left.keys()].find(isLeaf)) left.delete(leaf);
  expect([...left.keys()]).toEqual([]);
});

test('only the command line prints, takes signals or sets an exit status', () => {
  const touchesTheProcess =
    /\bconsole\.\w+\(|process\.(exitCode|stdout\.write|stderr\.write)|\(process, 'SIG|process\.on(ce)?\('SIG/;
  const files = sourcesIn('harness').filter((file) => !fromRoot(file).startsWith('harness/cli/'));
  expect(files.filter((file) => touchesTheProcess.test(readText(file))).map(fromRoot)).toEqual([]);
});
