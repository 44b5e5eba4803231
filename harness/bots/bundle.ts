import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { BuildFailure, Message } from 'esbuild';
import { HASH_LENGTH, type SdkBuild } from '../model/build.ts';
import { UsageError } from '../system/errors.ts';
import { builtInImports } from './built-in-imports.ts';

// Importing a CommonJS module makes Node scan all its text first, which every batch would wait for.
const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');

const WRAPPER = '<sw-bench>';

/** Bundles a bot's sources with the SDK left outside, so that its classes stay warm from match to match. */
export async function bundleBot(entry: string): Promise<SdkBuild> {
  const folder = realpathSync(dirname(entry));
  const contents = `import bot from ${JSON.stringify(`./${basename(entry)}`)}; provide(bot);`;
  try {
    const { outputFiles } = await esbuild.build({
      stdin: { contents, resolveDir: folder, sourcefile: WRAPPER },
      absWorkingDir: folder,
      outfile: 'bundle.js',
      write: false,
      bundle: true,
      external: ['sw-bench'],
      plugins: [builtInImports],
      platform: 'node',
      target: 'node18',
      // A bot's code is not loaded as a module, so its `import()` must become a `require`.
      supported: { 'dynamic-import': false },
      format: 'iife',
      sourcemap: 'external',
      logLevel: 'silent',
    });
    const [sourceMap, code] = outputFiles.map((file) => file.text);
    const hash = createHash('sha256').update(code).update(sourceMap).digest('hex').slice(0, HASH_LENGTH);
    return { kind: 'sdk', hash, codeHash: hash, code, sourceMap };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (errors === undefined) throw error;
    throw new UsageError(`${entry} does not build\n\n${await explain(errors, entry)}`);
  }
}

async function explain(errors: Message[], entry: string): Promise<string> {
  if (errors[0].location?.file === WRAPPER && errors[0].text.startsWith('No matching export'))
    return 'It has no default export. Write: export default defineBot({ think(world) { ... } })';
  for (const { location } of errors) if (location) location.file = join(dirname(entry), location.file);
  return (await esbuild.formatMessages(errors, { kind: 'error' })).join('').trimEnd();
}
