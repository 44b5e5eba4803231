import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import yazl from 'yazl';
import { UsageError } from '../../system/errors.ts';
import { allowance, isLitter, sorted, type Tree } from './tree.ts';

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const REGULAR = 0o100000;

/** yauzl itself refuses a path that is absolute or climbs out, and an entry that is larger than it says. */
export async function readZip(path: string): Promise<Tree> {
  let zip: ZipFile | undefined;
  try {
    zip = await promisify<string, yauzl.Options, ZipFile>(yauzl.open)(path, { autoClose: false });
    const tree: Tree = new Map();
    for (const entry of await listFiles(zip, path)) {
      const bytes = await buffer(await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry));
      tree.set(entry.fileName.replace(/^(\.\/)+/, ''), { bytes, executable: (modeOf(entry) & 0o111) !== 0 });
    }
    return tree;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { message } = error as Error;
    const escapes = /^(invalid relative|absolute) path/.test(message);
    throw new UsageError(
      `${path} ${escapes ? 'has a path that escapes its folder' : 'is not a readable zip'} (${message})`,
    );
  } finally {
    zip?.close();
  }
}

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;

function listFiles(zip: ZipFile, path: string): Promise<Entry[]> {
  const admit = allowance(path);
  const files: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(files));
    zip.on('entry', (entry: Entry) => {
      try {
        admit(entry.uncompressedSize);
        if ((modeOf(entry) & FILE_TYPE) === LINK)
          throw new UsageError(`${path} holds a symbolic link, ${entry.fileName}, which could escape its folder`);
        if (!entry.fileName.endsWith('/') && !isLitter(entry.fileName)) files.push(entry);
      } catch (error) {
        reject(error);
      }
    });
  });
}

/** The same files give the same bytes, whenever and wherever they are zipped. */
export function formatZip(tree: Tree): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  // A zip's own time stamps are local time, so this is the same stamp in every time zone.
  const stamp = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
  for (const [path, { bytes, executable }] of sorted(tree))
    zip.addBuffer(bytes, path, { ...stamp, mode: REGULAR | (executable ? 0o755 : 0o644) });
  zip.end();
  return buffer(zip.outputStream);
}
