import { once } from 'node:events';
import { type Job, Worker } from 'bullmq';
import { counted, printable } from '../../analysis/terminal/style.ts';
import { Pool } from '../batch/pool.ts';
import { EXIT } from '../errors.ts';
import { parseAddress } from '../queue/address.ts';
import { ChunkPlayer } from '../queue/chunk-player.ts';
import { type ChunkJob, type Outcome, QUEUE_NAME } from '../queue/contract.ts';
import { Server } from '../queue/server.ts';

/** A killed worker's chunk goes to another after about this long. */
const LOCK_MS = 4000;
const FAILED = Symbol();
const LOOK_FOR_STRANGERS_MS = 2000;

export async function worker({ queue, jobs }: { readonly queue: string; readonly jobs: number }): Promise<void> {
  const server = await Server.join(parseAddress(queue), 'worker', jobs);
  setInterval(() => server.redis.status === 'ready' && server.peers('run').catch(() => {}), LOOK_FOR_STRANGERS_MS);
  console.log(`Playing the matches posted on ${server.address.shown}, on ${counted(jobs, 'core')}. Ctrl-C stops it.`);
  const interrupted = once(process, 'SIGINT');
  // A failure may have ended one of the pool's processes, so each gets a new pool.
  while ((await Pool.with(jobs, (pool) => Promise.race([consumeUntilFailure(server, pool), interrupted]))) === FAILED);
  // Closing in good order would wait for the chunk under way, which another worker will play instead.
  process.exit(EXIT.interrupted);
}

async function consumeUntilFailure(server: Server, pool: Pool): Promise<typeof FAILED> {
  const player = new ChunkPlayer(server, pool);
  const options = { connection: server.redis, lockDuration: LOCK_MS, stalledInterval: LOCK_MS / 2 };
  const consumer = new Worker<ChunkJob, boolean>(QUEUE_NAME, (job) => answer(server, player, job), options);
  // The server reports a lost connection itself, and the command posts a lost job again.
  consumer.on('error', () => {});
  await new Promise<void>((resolve) => consumer.on('completed', (_, succeeded) => succeeded || resolve()));
  await consumer.close();
  return FAILED;
}

async function answer(server: Server, player: ChunkPlayer, { data }: Job<ChunkJob>): Promise<boolean> {
  const { batchId, first, run } = data;
  const started = performance.now();
  let outcome: Outcome;
  try {
    const lines = await player.play(data);
    if (lines === undefined) return true;
    outcome = { batchId, first, lines, tookMs: performance.now() - started };
  } catch (error) {
    outcome = { batchId, first, error: `on the worker ${server.self.host}: ${(error as Error).message}` };
    console.error(printable(`error ${outcome.error}`));
  }
  await server.tell(run, outcome);
  return !('error' in outcome);
}
