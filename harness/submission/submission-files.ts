import { isUtf8 } from 'node:buffer';
import type { Game } from '../../sdk/games/game.ts';
import { inAscii } from '../../sdk/games/java-source.ts';
import { submissionRulesOf } from '../../sdk/games/submissions.ts';
import { compilePrograms } from '../bots/compile-programs.ts';
import { isBinary, sorted, type Tree, type TreeFile } from '../bots/programs/tree.ts';
import type { ProgramBuild } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { javaFiles } from './java-files.ts';
import { programFiles } from './program-files.ts';

/** What is handed in for a program. Throws a UsageError if the contest would refuse it. */
export async function submissionFiles(name: string, build: ProgramBuild, game: Game): Promise<Tree> {
  const isZip = game.contest.submission.kind === 'zip';
  // Only a build tells its products from its data.
  if (isZip) await compilePrograms([{ name, build }]);
  const tree = isZip ? programFiles(build, game.id) : javaFiles(name, build, game);
  const breaches = breachesIn(tree, game);
  if (breaches.length > 0)
    throw new UsageError(`${name} breaks the contest's rules:\n${breaches.map((line) => `  ${line}`).join('\n')}`);
  return new Map([...tree].map(([path, file]) => [path, path.endsWith('.java') ? forAnyLocale(file) : file]));
}

export function breachesIn(tree: Tree, game: Game): string[] {
  const texts = sorted(tree).map(([path, file]) => [path, isBinary(file) ? '' : file.bytes.toString()] as const);
  return submissionRulesOf(game).breachesIn(new Map(texts));
}

/** Source in another encoding is left for a compile.sh that names it, or for javac to refuse. */
const forAnyLocale = (file: TreeFile): TreeFile =>
  isUtf8(file.bytes) ? { ...file, bytes: Buffer.from(inAscii(file.bytes.toString())) } : file;
