import type { Game } from '../../sdk/games/game.ts';
import { valuesOf } from '../../sdk/parameters.ts';
import { withoutUnusedJava } from '../bots/programs/java-sources.ts';
import { COMPILE, RUN } from '../bots/programs/launchers.ts';
import { MANIFEST } from '../bots/programs/manifest.ts';
import { treeOf } from '../bots/programs/snapshot.ts';
import { filtered, type Tree, withLf } from '../bots/programs/tree.ts';
import type { ProgramBuild } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { withJavaValues } from './java-values.ts';
import { isClutter } from './program-files.ts';

/** The source of a Java bot, for a contest that compiles it itself. */
export function javaFiles(name: string, build: ProgramBuild, { id, contest: { javaClass } }: Game): Tree {
  const isWanted = (path: string): boolean =>
    !isClutter(path) && !path.endsWith('.class') && ![RUN, COMPILE, MANIFEST].includes(path);
  const tree = withLf(withoutUnusedJava(filtered(treeOf(build), isWanted)));
  if (!tree.has(`${javaClass}.java`))
    throw new UsageError(
      `this contest takes only Java source with its main in ${javaClass}.java, and ${name} has no such file`,
    );
  return withJavaValues(name, tree, valuesOf(build.parameters, build.values?.[id]));
}
