import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { kitPath } from '../../harness/system/kit.ts';

export const MANIFEST = JSON.parse(readFileSync(kitPath('package.json'), 'utf8'));

/** Packs a copy of the kit in an empty folder. Packing the checkout itself would build it again, under the other tests. */
export async function packKit(folder) {
  for (const name of MANIFEST.files.filter((pattern) => !pattern.startsWith('!')))
    cpSync(kitPath(name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...MANIFEST, scripts: undefined }));
  const { stdout } = await execa('npm', ['pack', '--silent'], { cwd: folder });
  rmSync(join(folder, 'package.json'));
  return join(folder, stdout);
}
