import { execaSync } from 'execa';

/** Whether a process is there, and is more than a dead one that nobody has collected yet. */
export function isRunning(pid) {
  return /^[^Z]/.test(execaSync('ps', ['-o', 'stat=', '-p', String(pid)], { reject: false }).stdout.trim());
}
