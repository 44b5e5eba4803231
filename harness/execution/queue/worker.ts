import { once } from 'node:events';
import { type Job, Worker } from 'bullmq';
import { Pool } from '../pool.ts';
import { isRefusal, isStartingUp, unusable } from './admission.ts';
import { ChunkPlayer } from './chunk-player.ts';
import { type ChunkJob, type Outcome, QUEUE_NAME, QUEUE_OPTIONS } from './contract.ts';
import type { Server } from './server.ts';
import { CALL_IN_EVERY_MS } from './server.ts';

/** A killed worker's chunk goes to another after about this long. */
const LOCK_MS = 4000;

/** Plays the chunks that are posted on a server, until the signal. A server that refuses a command is told of, and waited for. */
export async function playQueue(server: Server, signal: AbortSignal): Promise<void> {
  const timer = setInterval(
    () => server.redis.status === 'ready' && server.callIn().catch((error) => tellOf(server, error)),
    CALL_IN_EVERY_MS,
  );
  const aborted = once(signal, 'abort');
  try {
    // A failure may have ended one of the pool's processes, so each gets a new pool.
    while (!signal.aborted)
      await Pool.with(server.self.cores, (pool) => Promise.race([consumeUntilFailure(server, pool), aborted]));
  } finally {
    clearInterval(timer);
  }
}

async function consumeUntilFailure(server: Server, pool: Pool): Promise<void> {
  const player = new ChunkPlayer(server, pool);
  const options = { ...QUEUE_OPTIONS, connection: server.redis, lockDuration: LOCK_MS, stalledInterval: LOCK_MS / 2 };
  const consumer = new Worker<ChunkJob, boolean>(QUEUE_NAME, (job) => answer(server, player, job), options);
  consumer.on('error', (error) => tellOf(server, error));
  await new Promise<void>((resolve) => consumer.on('completed', (_, succeeded) => succeeded || resolve()));
  await consumer.close();
}

/** The server reports a lost connection itself, and the command posts a lost job again. */
function tellOf(server: Server, error: Error): void {
  if (isRefusal(error) && !isStartingUp(error)) server.notify(`error: ${unusable(server.address, error).message}`);
}

async function answer(server: Server, player: ChunkPlayer, { data }: Job<ChunkJob>): Promise<boolean> {
  const { batchId, first, replyTo } = data;
  const started = performance.now();
  let outcome: Outcome;
  try {
    const lines = await player.play(data);
    if (lines === undefined) return true;
    outcome = { batchId, first, lines, tookMs: performance.now() - started };
  } catch (error) {
    outcome = { batchId, first, error: `on the worker ${server.self.host}: ${(error as Error).message}` };
    server.notify(`error ${outcome.error}`);
  }
  await server.tell(replyTo, outcome);
  return !('error' in outcome);
}
