import { readFileSync, statSync } from 'node:fs';
import type { Game } from '../../sdk/games/game.ts';
import { POLYFILLS_FILE } from '../../sdk/hosting/missing-built-ins.ts';
import { needsIsolation } from '../bots/isolation.ts';
import { COMPILE } from '../bots/programs/launchers.ts';
import { formatManifest, MANIFEST } from '../bots/programs/manifest.ts';
import { script, type Tree, type TreeFile, textFile, withLf } from '../bots/programs/tree.ts';
import type { SdkBuild } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { kitPath } from '../system/kit.ts';

const RUNTIME = 'sw-bench.cjs';
const THREAD = 'bot-thread.cjs';
const BUNDLE = 'bundle.js';
const MAIN = 'bot.cjs';
const PACKED = '// Packed with: ';
/** A Node that is smaller keeps its engine in a shared library, which the judge would lack. */
const WHOLE_NODE_BYTES = 20 * 2 ** 20;

const built = (name: string): TreeFile => textFile(readFileSync(kitPath('dist', name), 'utf8'));

/** An SDK bot as a program: the very bundle that was benchmarked, the runtime, and the sources for the record. */
export function sdkFiles(build: SdkBuild, game: Game, withNode: boolean): Tree {
  const { executable, submission } = game.contest;
  const tree: Tree = new Map([
    [RUNTIME, built('runtime.cjs')],
    [POLYFILLS_FILE, built(POLYFILLS_FILE)],
    [BUNDLE, textFile(build.code)],
    [executable, script('cd "$(dirname "$0")"', `exec ${withNode ? './node' : 'node'} ${MAIN}`)],
    ...sourcesOf(build),
  ]);
  if (needsIsolation(build)) tree.set(THREAD, built(THREAD));
  if (withNode) tree.set('node', ownNode());
  if (submission.kind === 'zip')
    tree.set(
      COMPILE,
      script(
        `# ${MAIN} is built already. Some zip tools lose the run bits.`,
        `chmod +x ${executable}${withNode ? ' node' : ''}`,
      ),
    );
  // Several editions start the same executable, so its name does not tell the kit which one this is for.
  else tree.set(MANIFEST, textFile(formatManifest({ game: game.id })));
  const main = `// Built by sw-bench from the sources in src/.
${PACKED}${[...tree.keys()].map(encodeURI).join(' ')}
'use strict';
require('./${RUNTIME}').runOnStdio({
  game: '${game.id}',
  values: ${JSON.stringify(build.values?.[game.id] ?? {})},
  bundle: require.resolve('./${BUNDLE}'),
  thread: ${tree.has(THREAD) ? `require.resolve('./${THREAD}')` : 'undefined'},
});
`;
  return withLf(tree.set(MAIN, textFile(main)));
}

/** The files that an earlier `sdkFiles` says it made. */
export function packedFilesIn(tree: Tree): string[] {
  const [, line = ''] = tree.get(MAIN)?.bytes.toString().split('\n', 2) ?? [];
  const listed = line.startsWith(PACKED) ? line.slice(PACKED.length).split(' ') : [];
  return [...tree.keys()].filter((path) => listed.includes(encodeURI(path)));
}

function sourcesOf({ sourceMap }: SdkBuild): [string, TreeFile][] {
  const { sources, sourcesContent }: { sources: string[]; sourcesContent: string[] } = JSON.parse(sourceMap);
  return sources
    .map((path, index): [string, TreeFile] => [
      `src/${decodeURIComponent(path).replaceAll('../', 'up/').replaceAll(':', '/')}`,
      textFile(sourcesContent[index]),
    ])
    .filter(([path]) => !path.includes('<'));
}

function ownNode(): TreeFile {
  if (process.platform !== 'linux')
    throw new UsageError(
      "--with-node packs this machine's Node, and the judge needs Linux's; pack on Linux, or without it",
    );
  if (statSync(process.execPath).size < WHOLE_NODE_BYTES)
    throw new UsageError(
      '--with-node needs a Node that is one file, such as those from nodejs.org; this one uses shared libraries',
    );
  return { bytes: readFileSync(process.execPath), executable: true };
}
