import { isRebuilt } from '../bots/programs/compile.ts';
import { parameterVariables } from '../bots/programs/environment.ts';
import { COMPILE, RUN } from '../bots/programs/launchers.ts';
import { formatManifest, MANIFEST } from '../bots/programs/manifest.ts';
import { systemOfBinary } from '../bots/programs/mend.ts';
import { treeOf } from '../bots/programs/snapshot.ts';
import {
  edited,
  filtered,
  isBinary,
  script,
  type Tree,
  type TreeFile,
  textFile,
  withLf,
} from '../bots/programs/tree.ts';
import type { ProgramBuild } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';

/** Hidden files may hold secrets, and logs and old zips are nobody's source. */
export const isClutter = (path: string): boolean => /(^|\/)\.|\.(log|bak|orig|pyc)$|^[^/]*\.zip$/.test(path);

/** A compiled program's sources, as the judge wants them. It runs Linux, so other systems' programs are left out. */
export function programFiles(build: ProgramBuild, game: string): Tree {
  const isWanted = (path: string, file: TreeFile): boolean =>
    !isClutter(path) && !(isBinary(file) && isRebuilt(build, path)) && (systemOfBinary(file) ?? 'Linux') === 'Linux';
  const tree = withLf(filtered(treeOf(build), isWanted));
  if (!tree.has(COMPILE)) tree.set(COMPILE, script('# There is nothing to build.'));
  // Its parameters are fixed from here on.
  if (tree.has(MANIFEST)) tree.set(MANIFEST, textFile(formatManifest({ game, clock: build.clock })));
  for (const path of [RUN, COMPILE]) {
    const file = tree.get(path);
    if (file && !isBinary(file))
      tree.set(
        path,
        edited(file, (text) =>
          path === RUN
            ? withVariables(withShebang(withExec(text)), parameterVariables(build, game))
            : withShebang(text),
        ),
      );
  }
  return tree;
}

const withShebang = (text: string): string => (text.startsWith('#!') ? text : `#!/bin/sh\n${text}`);

/** The judge sets no parameters, so run.sh must. */
function withVariables(text: string, variables: Record<string, string>): string {
  const lines = Object.entries(variables).map(([name, value]) => `export ${name}=${value}\n`);
  if (lines.length > 0 && !isShellScript(text))
    throw new UsageError(`${RUN} must be a shell script to carry parameters`);
  return text.replace('\n', () => `\n${lines.join('')}`);
}

const isShellScript = (text: string): boolean => !text.startsWith('#!') || /^#!.*\b(ba|da|z)?sh\b/.test(text);

/** The judge kills only the process that it started, so a run.sh must hand that process over to the bot. */
export function lacksExec(text: string): boolean {
  return isShellScript(text) && !/^[^#\n]*\bexec\s+[^\s\d<>]/m.test(text);
}

const LAST_COMMAND = /^((?:cd [^|&;]*(?:&&|;) *)?(?:\w+=[^\s'"]* +)*)((?:[^|&;]|>&\d)+)$/;
const NO_PROGRAM = /^(done|fi|esac|exit|time|wait|read|echo|printf|for|while|if)\b|^[(){}.:][ \t]|^[(){}]|^\w+=/;

/** Adds `exec` where the script ends in one plain command, and leaves any other alone. */
export function withExec(text: string): string {
  if (!lacksExec(text)) return text;
  const lines = text.split('\n');
  const last = lines.findLastIndex((line) => !/^\s*(#|$|exit( 0| \$\?)?\s*$)/.test(line));
  const [, prefix, command] = lines[last]?.trim().match(LAST_COMMAND) ?? [];
  const isContinued = /[\\|&]\s*$/.test(lines[last - 1] ?? '') || text.includes('<<');
  if (command === undefined || NO_PROGRAM.test(command) || isContinued) return text;
  const isFunction = text.includes(`${command.split(' ')[0]}()`);
  if (!isFunction) lines[last] = `${prefix}exec ${command}`;
  return lines.join('\n');
}
