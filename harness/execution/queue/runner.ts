import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Notify } from '../../model/options.ts';
import type { Runner } from '../../model/runner.ts';
import type { ChunkJob } from './contract.ts';
import { QUEUE_NAME, QUEUE_OPTIONS } from './contract.ts';
import { QueuedBatch } from './queued-batch.ts';
import { Server } from './server.ts';

const RETRY_AFTER_MS = 250;

/** Lends `use` a runner whose matches are played by the workers on a queue. */
export function withQueue<Result>(
  url: string,
  notify: Notify | undefined,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  return Server.with(url, { role: 'run', cores: 0 }, notify, async (server) => {
    // Nobody reads BullMQ's log of events.
    const queue = new Queue<ChunkJob>(QUEUE_NAME, {
      ...QUEUE_OPTIONS,
      connection: server.redis,
      streams: { events: { maxLen: 0 } },
    });
    queue.on('error', () => {});
    // One reader serves all of a run's batches, so that none takes an outcome that is meant for the next.
    let current: QueuedBatch | undefined;
    let isOpen = true;
    const read = async (): Promise<void> => {
      while (isOpen) {
        const outcome = await server.nextOutcome().catch((error) => {
          current?.fail(error);
          return sleep(RETRY_AFTER_MS, undefined, { ref: false });
        });
        if (outcome) current?.takeIn(outcome);
      }
    };
    read();
    try {
      return await use({
        play(batch, request) {
          current = new QueuedBatch(server, queue, batch, request);
          return current.run();
        },
      });
    } finally {
      isOpen = false;
    }
  });
}
