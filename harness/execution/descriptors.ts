import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { trying } from '../system/errors.ts';

const DESCRIPTORS_PER_WORKER = 3;
/** For loading modules, building bots and storing the run. */
const SPARE_DESCRIPTORS = 24;

/** Running out of descriptors later would show as a missing package, or as an error in esbuild that cannot be caught. */
export function requireDescriptors(workers: number): void {
  const opened: number[] = [];
  try {
    while (opened.length < DESCRIPTORS_PER_WORKER * workers + SPARE_DESCRIPTORS)
      opened.push(trying('start the workers', () => openSync(devNull, 'r')));
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}
