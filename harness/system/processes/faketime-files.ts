import { rmSync } from 'node:fs';

/** libfaketime cannot remove its shared memory when its program is killed. */
export function tidyAfterFaketime(pid: number | undefined): void {
  for (const name of [`faketime_shm_${pid}`, `sem.faketime_sem_${pid}`]) rmSync(`/dev/shm/${name}`, { force: true });
}
