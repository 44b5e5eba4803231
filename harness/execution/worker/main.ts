// A worker process: it answers the pool's requests until it is killed.

import { writeSync } from 'node:fs';
import { addMissingBuiltIns } from '../../../sdk/hosting/missing-built-ins.ts';
import type { Batch } from '../../model/batch.ts';
import { builtInsChanged, rememberBuiltIns } from '../../players/sdk/built-ins.ts';
import { debugSession } from '../../players/sdk/debugger.ts';
import { takeOverGlobals } from '../../players/sdk/sandbox.ts';
import { hasRunSharedBot, playAgainIsolated, startWatchdog } from '../../players/sdk/worker-status.ts';
import { systemCause, UsageError } from '../../system/errors.ts';
import { endChildrenWithThisProcess } from '../../system/processes/windows.ts';
import type { DebuggerMessage, Reply, Request } from '../messages.ts';
import { answer } from './jobs.ts';

const STDERR = 2;

/** A failure of the machine, or a bug of ours, ends the run. It is never a bot's loss. */
function fail(error: unknown): void {
  checkBuiltIns();
  const cause = error instanceof UsageError ? error.message : systemCause(error);
  writeSync(STDERR, cause ?? String((error as Error).stack));
  process.kill(process.pid, 'SIGKILL');
}

function checkBuiltIns(): void {
  if (hasRunSharedBot() && builtInsChanged()) playAgainIsolated();
}

endChildrenWithThisProcess();
startWatchdog(Number(process.argv[2]));
takeOverGlobals();
addMissingBuiltIns((load) => {
  checkBuiltIns();
  load();
  rememberBuiltIns();
});
rememberBuiltIns();
process.on('uncaughtException', fail);
// A bot that got hold of a promise by some unforeseen route must not end the run.
process.on('unhandledRejection', (error) => (hasRunSharedBot() ? playAgainIsolated() : fail(error)));
debugSession.onListening = (debuggerUrl) => process.send?.({ debuggerUrl } satisfies DebuggerMessage);

let batch: Batch;

process.on('message', (request: Request) => {
  batch = request.batch ?? batch;
  answer(request, batch).then((answer) => {
    checkBuiltIns();
    process.send?.({ id: request.id, answer } satisfies Reply);
  }, fail);
});
