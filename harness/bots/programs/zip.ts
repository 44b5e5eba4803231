import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { type Zippable, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { UsageError } from '../../system/errors.ts';
import { allowance, isToolLitter, sorted, type Tree } from './tree.ts';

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
      tree.set(nameOf(entry), { bytes, executable: (modeOf(entry) & 0o111) !== 0 });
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

/** yauzl reads a name as code page 437 unless the zip marks it as Unicode, which most tools do not. */
function nameOf({ fileName, fileNameRaw: raw }: Entry): string {
  let name = fileName;
  if (isUtf8(raw) && raw.some((byte) => byte > 0x7f)) name = raw.toString();
  // Explorer writes the local code page. If Western Europe's gives no letters, it was Central Europe's.
  else if (fileName === withSlashes(iconv.decode(raw, 'cp437')) && /[^ -~À-ÿ]/.test(fileName))
    name = iconv.decode(raw, 'cp852');
  name = withSlashes(name)
    .normalize()
    .replace(/^(\.\/)+/, '');
  const refusal = yauzl.validateFileName(name);
  if (refusal) throw new Error(refusal);
  return name;
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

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
        if (!entry.fileName.endsWith('/') && !isToolLitter(entry.fileName)) files.push(entry);
      } catch (error) {
        reject(error);
      }
    });
  });
}

const MADE_ON_UNIX = 3;

/** The same files give the same bytes, whenever and wherever they are zipped. Node's own zlib differs between builds. */
export function formatZip(tree: Tree): Buffer {
  const files: Zippable = {};
  for (const [path, { bytes, executable }] of sorted(tree))
    files[path] = [bytes, { attrs: (REGULAR | (executable ? 0o755 : 0o644)) << 16 }];
  // A zip's own time stamps are local time, so this is the same stamp in every time zone.
  return Buffer.from(zipSync(files, { os: MADE_ON_UNIX, mtime: new Date(2000, 0, 1) }));
}
