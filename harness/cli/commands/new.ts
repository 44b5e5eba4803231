import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, parse, resolve } from 'node:path';
import type { Game } from '../../../sdk/games/game.ts';
import { DEFAULT_GAME, GAMES, gameById } from '../../../sdk/games/index.ts';
import { formatManifest, MANIFEST } from '../../bots/programs/manifest.ts';
import { editedTree, readTree, type Tree, textFile, writeTree } from '../../bots/programs/tree.ts';
import { trying, UsageError } from '../../system/errors.ts';
import { isFolder } from '../../system/files.ts';
import { kitPath } from '../../system/kit.ts';
import { commandLine } from '../../system/shell.ts';

export interface NewOptions {
  readonly lang: string;
  readonly game?: string;
}

export function newBot(name: string, { lang, game: id }: NewOptions, commands: readonly string[]): void {
  if (name === '' || (existsSync(name) && !(isFolder(name) && readdirSync(name).length === 0)))
    throw new UsageError(`"${name}" already exists; choose another name`);
  const game = gameById(id ?? DEFAULT_GAME.id) as Game;
  const tree = lang === 'ts' ? sdkStarter(name, game) : programStarter(lang, game);
  trying(`create ${name}`, () => writeTree(name, tree));
  const bot = commands.includes(name) ? `./${name}` : name;
  const command = commandLine(bot, '--vs', 'expand', '-n', lang === 'ts' || game.pace.kind === 'turns' ? 500 : 50);
  console.log(`Created ${join(name, fileToEdit(tree, game))}. Edit it, and see how it does:\n\n  ${command}`);
}

function fileToEdit(tree: Tree, { contest }: Game): string {
  const sources = [...tree.keys()].filter((path) => !/\.(sh|json)$/.test(path));
  return sources.find((path) => parse(path).name === contest.javaClass) ?? sources[0];
}

function sdkStarter(folder: string, game: Game): Tree {
  const declaration = game === DEFAULT_GAME ? '' : `  game: '${game.id}',\n`;
  const tree = editedTree(readTree(kitPath('bots', 'mybot'), ['bot.ts']), (text) =>
    text.replace('defineBot({\n', `$&${declaration}`),
  );
  return tree.set('tsconfig.json', textFile(`${JSON.stringify(editorSettings(folder), null, 2)}\n`));
}

function programStarter(lang: string, game: Game): Tree {
  const { starters, javaClass } = game.contest;
  const languages = readdirSync(kitPath('bots', 'starters', starters));
  if (!languages.includes(lang))
    throw new UsageError(`--lang: the starters for ${game.id} are ${['ts', ...languages].join(', ')}`);
  const tree = readTree(kitPath('bots', 'starters', starters, lang));
  if (!tree.has(MANIFEST)) tree.set(MANIFEST, textFile(formatManifest({ game: game.id })));
  // Editions that share a starter may each want another name for its class.
  const usualClass = GAMES.find(({ contest }) => contest.starters === starters)?.contest.javaClass;
  const rename = (text: string): string => (usualClass && javaClass ? text.replaceAll(usualClass, javaClass) : text);
  // npm may not keep the run bits of a package's files.
  const files = [...editedTree(tree, rename)];
  return new Map(files.map(([path, { bytes }]) => [rename(path), { bytes, executable: parse(path).ext === '.sh' }]));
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
    const types = (...path: string[]): string[] => [kitPath('dist', 'types', ...path)];
    const paths = {
      'sw-bench': types('sdk', 'index.d.ts'),
      'sw-bench/sim': types('sdk', 'sim', 'index.d.ts'),
      'sw-bench/bots/*': types('bots', 'exports', '*.d.ts'),
    };
    return { compilerOptions: { ...compilerOptions, paths } };
  }
}
