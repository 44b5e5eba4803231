// Runs Windows programs under the Wine that setup.sh makes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';

const FOLDER = process.env.SW_BENCH_WINE ?? join(homedir(), '.cache', 'sw-bench', 'wine');
const PATH = ['node', 'jdk/Library/lib/jvm/bin', 'python', 'python/Library/bin'];
/** In the environment of every process that descends from one that is started here. */
const MARK = `SW_BENCH_WINE_TEST_${process.pid}`;

export const isWineSetUp = (): boolean => existsSync(join(FOLDER, 'prefix'));

export const windowsPath = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

export const NODE = join(FOLDER, 'node', 'node.exe');

export interface WineProcess {
  kill(): void;
  readonly ended: Promise<{ exitCode: number | null; stdout: string; stderr: string }>;
}

export function startUnderWine(words: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): WineProcess {
  // Node under Wine cannot write to a Linux pipe.
  const output = mkdtempSync(join(tmpdir(), 'sw-bench-wine-'));
  const files = ['stdout', 'stderr'].map((name) => join(output, name));
  const descriptors = files.map((file) => openSync(file, 'w'));
  const child = spawn('wine', words, {
    cwd,
    stdio: ['ignore', ...descriptors],
    env: {
      ...process.env,
      ...env,
      [MARK]: '1',
      LC_ALL: 'C.UTF-8',
      WINEDEBUG: '-all',
      WINEPREFIX: join(FOLDER, 'prefix'),
      WINEPATH: PATH.map((folder) => windowsPath(join(FOLDER, folder))).join(';'),
    },
  });
  for (const descriptor of descriptors) closeSync(descriptor);
  const ended = once(child, 'exit').then(([exitCode]) => {
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
    rmSync(output, { recursive: true });
    return { exitCode, stdout, stderr };
  });
  return { kill: () => child.kill('SIGKILL'), ended };
}

/** What descends from the processes that were started here. */
function descendants(): { pid: number; words: string[] }[] {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const [environment, command] = ['environ', 'cmdline'].map((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
      return environment.includes(`${MARK}=`) ? { pid: Number(pid), words: command.split('\0') } : [];
    } catch {
      // It has ended, or is no process.
      return [];
    }
  });
}

/** The command lines of the Windows programs that still run, apart from Wine's own services. */
export function stillRunning(): string[] {
  return descendants()
    .filter(({ words }) => /\b(node|javac?|python|esbuild)(\.exe)?$/i.test(words[0]))
    .map(({ words }) => words.join(' '));
}

/** If a program is ended before Wine has loaded it, Wine counts it as gone, but its loader may wait for ever. */
export function endStuckLoaders(): void {
  for (const { pid, words } of descendants()) if (/\/wine(64)?$/.test(words[0])) process.kill(pid, 'SIGKILL');
}
