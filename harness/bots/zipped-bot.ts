// One of the bots in a team's zip, which goes by a path through that zip, such as `team.zip/bot1`.

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Build } from '../model/build.ts';
import { trying, UsageError } from '../system/errors.ts';
import { isFile } from '../system/files.ts';
import { writeTree } from './programs/tree.ts';

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export interface PlaceInZip {
  readonly zip: string;
  readonly inside: string;
}

export function placeInZip(name: string): PlaceInZip | undefined {
  const [, zip, inside] = /^(.+\.zip)[/\\](.+)$/i.exec(name) ?? [];
  return zip !== undefined && isFile(zip) ? { zip, inside } : undefined;
}

/** Unpacks the zip for as long as `buildAt` needs to read the bot, so that it is read as any folder is. */
export async function buildInZip(
  { zip, inside }: PlaceInZip,
  buildAt: (path: string) => Promise<Build>,
): Promise<Build> {
  const tree = await (await import('./programs/zip.ts')).readZip(zip);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sw-bench-zip-')));
  try {
    trying(`unpack ${zip}`, () => writeTree(folder, tree));
    return await buildAt(join(folder, inside));
  } catch (error) {
    if (error instanceof UsageError) error.message = error.message.split(folder).join(zip);
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
