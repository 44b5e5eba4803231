import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { Pool } from '../batch/pool.ts';
import { trying } from '../errors.ts';

const DESCRIPTORS_PER_WORKER = 3;
/** For loading modules, building bots and storing the run. */
const SPARE_DESCRIPTORS = 24;

/**
 * `Pool.with`, once it is known that there are file descriptors enough. Running out of them later shows as a missing
 * package, or as an error inside esbuild that cannot be caught.
 */
export function withWorkers<Result>(size: number, use: (pool: Pool) => Promise<Result>): Promise<Result> {
  const opened: number[] = [];
  try {
    while (opened.length < DESCRIPTORS_PER_WORKER * size + SPARE_DESCRIPTORS)
      opened.push(trying('start the workers', () => openSync(devNull, 'r')));
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
  return Pool.with(size, use);
}
