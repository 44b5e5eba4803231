// A worker process: it answers the pool's requests until it is killed.

import { writeSync } from 'node:fs';
import type { Batch } from '../../model/batch.ts';
import { takeOverGlobals } from '../../players/sdk/sandbox.ts';
import { startWatchdog } from '../../players/sdk/worker-status.ts';
import { systemCause, UsageError } from '../../system/errors.ts';
import type { Reply, Request } from '../messages.ts';
import { answer } from './jobs.ts';

const STDERR = 2;

/** A failure of the machine, or a bug of ours, ends the run. It is never a bot's loss. */
function fail(error: unknown): void {
  const cause = error instanceof UsageError ? error.message : systemCause(error);
  writeSync(STDERR, cause ?? String((error as Error).stack));
  process.kill(process.pid, 'SIGKILL');
}

process.on('uncaughtException', fail);
startWatchdog(Number(process.argv[2]));
takeOverGlobals();

let batch: Batch;

process.on('message', (request: Request) => {
  batch = request.batch ?? batch;
  answer(request, batch).then((answer) => process.send?.({ id: request.id, answer } satisfies Reply), fail);
});
