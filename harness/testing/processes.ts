import { execaSync } from 'execa';
import { skipTest } from './workspace.ts';

/** Whether a process is there, and is more than a dead one that nobody has collected yet. */
export function isRunning(pid) {
  if (process.platform === 'win32') return exists(pid);
  return /^[^Z]/.test(execaSync('ps', ['-o', 'stat=', '-p', String(pid)], { reject: false }).stdout.trim());
}

function exists(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** Windows has no way to send this to one process, so there the process is killed, and the test is skipped. */
export async function pressCtrlC(child) {
  child.kill('SIGINT');
  if (process.platform !== 'win32') return;
  await child;
  skipTest('it needs signals');
}
