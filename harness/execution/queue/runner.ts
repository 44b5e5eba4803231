import { Queue } from 'bullmq';
import type { Notify } from '../../model/options.ts';
import type { Runner } from '../../model/runner.ts';
import { parseAddress } from './address.ts';
import { type ChunkJob, QUEUE_NAME } from './contract.ts';
import { QueuedBatch } from './queued-batch.ts';
import { Server } from './server.ts';

/** Lends `use` a runner whose matches are played by the workers on a queue. */
export async function withQueue<Result>(
  url: string,
  notify: Notify | undefined,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const server = await Server.join(parseAddress(url), 'run', 0, notify);
  // Nobody reads BullMQ's log of events.
  const queue = new Queue<ChunkJob>(QUEUE_NAME, { connection: server.redis, streams: { events: { maxLen: 0 } } });
  queue.on('error', () => {});
  try {
    return await use({ play: (batch, request) => new QueuedBatch(server, queue, batch, request).run() });
  } finally {
    server.leave();
  }
}
