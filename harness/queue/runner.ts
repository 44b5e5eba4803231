import { Queue } from 'bullmq';
import type { Runner } from '../batch/in-order.ts';
import { parseAddress } from './address.ts';
import { type ChunkJob, QUEUE_NAME } from './contract.ts';
import { Posting } from './posting.ts';
import { Server } from './server.ts';

/** Lends `use` a runner whose matches are played by the workers on a queue. */
export async function withQueue(url: string, use: (runner: Runner) => Promise<void>): Promise<void> {
  const server = await Server.join(parseAddress(url), 'run', 0);
  // Nobody reads BullMQ's log of events.
  const queue = new Queue<ChunkJob>(QUEUE_NAME, { connection: server.redis, streams: { events: { maxLen: 0 } } });
  queue.on('error', () => {});
  try {
    await use({ play: (batch, playing) => new Posting(server, queue, batch, playing).run() });
  } finally {
    server.leave();
  }
}
