// Every program is played as a folder with a run.sh. These write the scripts for one that comes without them.

import { extname, parse } from 'node:path';
import { GAMES } from '../../../sdk/games/index.ts';
import { shellWord } from '../../system/shell.ts';

export const RUN = 'run.sh';
export const COMPILE = 'compile.sh';

export interface Launcher {
  readonly compile?: string;
  readonly run: string;
}

const local = (file: string): string => shellWord(`./${file}`);
const interpreted =
  (interpreter: string) =>
  (file: string): Launcher => ({ run: `${interpreter} ${local(file)}` });
const native =
  (compiler: string) =>
  (file: string): Launcher => ({ compile: `${compiler} -O2 -o bot.out ${local(file)} -lm`, run: './bot.out' });
const javaClass = (file: string): Launcher => ({ run: `java -cp . ${shellWord(parse(file).name)}` });
// All of the folder, as organisers build it: a class may be declared in a file of another name.
const javaSource = (file: string): Launcher => ({ ...javaClass(file), compile: 'javac -encoding UTF-8 -cp . *.java' });

export const LANGUAGES: ReadonlyMap<string, (file: string) => Launcher> = new Map([
  ['.py', interpreted('python3')],
  ['.sh', interpreted('sh')],
  ['.js', interpreted('node')],
  ['.mjs', interpreted('node')],
  ['.cjs', interpreted('node')],
  ['.c', native('gcc')],
  ['.cpp', native('g++')],
  ['.cc', native('g++')],
  ['.java', javaSource],
  ['.class', javaClass],
]);

export function launcherOf(file: string, hasShebang: boolean): Launcher {
  const language = hasShebang ? undefined : LANGUAGES.get(extname(file).toLowerCase());
  return language?.(file) ?? { run: local(file) };
}

/** The files by which contests start a bot, best first: source before what was built from it. */
const ENTRY_GAMES = [
  ...['.java', '.class'].flatMap((extension) =>
    GAMES.flatMap(({ id, contest: { javaClass } }) => (javaClass ? { file: javaClass + extension, game: id } : [])),
  ),
  ...GAMES.map(({ id, contest: { executable } }) => ({ file: executable, game: id })),
];

export const PROGRAM_ENTRIES: readonly string[] = [...new Set([RUN, ...ENTRY_GAMES.map(({ file }) => file)])];

export const SUBMISSION_FOLDERS: readonly string[] = GAMES.flatMap(({ contest: { submission } }) =>
  submission.kind === 'zip' ? [] : submission.name,
);

export function gameStartedBy(entry: string): string | undefined {
  return ENTRY_GAMES.find(({ file }) => file === entry)?.game;
}
