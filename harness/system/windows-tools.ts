// Where Windows keeps the programs that a bot's commands name.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { isFile } from './files.ts';

let python: string | undefined;

/** The interpreter itself. `py` only starts it, and `python` may be a stub that opens the Microsoft Store. */
export function findPython(): string | undefined {
  const question = ['-X', 'utf8', '-c', 'import sys; print(sys.executable)'];
  for (const [file, ...args] of [['python3'], ['python'], ['py', '-3']]) {
    if (python !== undefined) break;
    const { status, stdout } = spawnSync(file, [...args, ...question], { encoding: 'utf8', windowsHide: true });
    if (status === 0) python = stdout.trim();
  }
  return python;
}

/** Git Bash's `sh`, which brings its own tools along, or else any on the PATH. */
export function findShell(): string | undefined {
  const { PATH = '', ProgramFiles, LOCALAPPDATA } = process.env;
  const path = PATH.split(delimiter).filter(Boolean);
  const gitFolders = [
    ...path.filter((folder) => isFile(join(folder, 'git.exe'))).map((folder) => join(folder, '..')),
    ...(ProgramFiles ? [join(ProgramFiles, 'Git')] : []),
    ...(LOCALAPPDATA ? [join(LOCALAPPDATA, 'Programs', 'Git')] : []),
  ];
  return [...gitFolders.map((git) => join(git, 'bin')), ...path].map((folder) => join(folder, 'sh.exe')).find(isFile);
}
