// A worker process: it answers the pool's requests until it is killed.

import type { Batch } from '../batch/batch.ts';
import type { Reply, Request } from '../batch/messages.ts';
import { answer } from './jobs.ts';
import { takeOverGlobals } from './sandbox.ts';
import { beginJob, rest, startWatchdog } from './vitals.ts';

startWatchdog(Number(process.argv[2]));
takeOverGlobals();

let batch: Batch;

process.on('message', (request: Request) => {
  batch = request.batch ?? batch;
  beginJob(request.id);
  const reply: Reply = { id: request.id, answer: answer(request.job, batch, request.casualties) };
  rest();
  process.send?.(reply);
});
