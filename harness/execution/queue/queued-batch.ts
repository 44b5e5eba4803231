import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import { printable } from '../../../analysis/terminal/style.ts';
import { type Batch, matchCount } from '../../model/batch.ts';
import { followsWall } from '../../model/clocks.ts';
import type { PlayRequest } from '../../model/runner.ts';
import { UsageError } from '../../system/errors.ts';
import { InOrder } from '../in-order.ts';
import { isRefusal, isStartingUp, unusable } from './admission.ts';
import type { Peer } from './contract.ts';
import { batchKey, type ChunkJob, KEPT_SECONDS, type Outcome, type PostedBatch } from './contract.ts';
import type { Server } from './server.ts';
import { CALL_IN_EVERY_MS } from './server.ts';

/** Ctrl-C must not wait for a server that has stopped answering. What is left there expires. */
const WITHDRAW_WITHIN_MS = 700;
/** Long enough that the queue's round trips do not matter, and short enough that a lost chunk does not either. */
const CHUNK_MS = 500;
/** On a wall clock a worker plays a chunk's matches side by side. */
const WALL_MATCHES_PER_CORE = 40;

/**
 * One batch on the queue. The server is trusted to remember nothing: whatever is still unanswered is posted again each
 * second, under the same job id, and only the first answer to each chunk counts.
 */
export class QueuedBatch {
  private readonly id = randomBytes(8).toString('hex');
  private readonly server: Server;
  private readonly queue: Queue<ChunkJob>;
  private readonly batch: Batch;
  private readonly signal: AbortSignal | undefined;
  private readonly order: InOrder;
  private readonly total: number;
  private readonly unanswered = new Map<number, ChunkJob>();
  private handedOut: number;
  private workers: readonly Peer[] | undefined = undefined;
  private chunkSize = 1;
  private isOpen = true;
  private settle: (error?: Error) => void = () => {};

  constructor(server: Server, queue: Queue<ChunkJob>, batch: Batch, request: PlayRequest) {
    this.server = server;
    this.queue = queue;
    this.batch = batch;
    this.signal = request.signal;
    this.order = new InOrder(request);
    this.total = request.until ?? matchCount(batch);
    this.handedOut = this.order.delivered;
  }

  async run(): Promise<void> {
    const stop = (): void => this.settle();
    const review = (): unknown =>
      this.server.redis.status === 'ready' && this.review().catch((error) => this.fail(error));
    const timer = setInterval(review, CALL_IN_EVERY_MS);
    this.signal?.addEventListener('abort', stop);
    try {
      await new Promise<void>((resolve, reject) => {
        this.settle = (error) => (error ? reject(error) : resolve());
        if (this.signal?.aborted || this.order.delivered >= this.total) stop();
        else review();
      });
    } finally {
      this.isOpen = false;
      clearInterval(timer);
      this.signal?.removeEventListener('abort', stop);
      await Promise.race([this.withdraw().catch(() => {}), sleep(WITHDRAW_WITHIN_MS, 0, { ref: false })]);
    }
  }

  takeIn(outcome: Outcome): void {
    this.store(outcome).catch((error) => this.fail(error));
  }

  fail(error: Error): void {
    if (!isStartingUp(error)) this.settle(isRefusal(error) ? unusable(this.server.address, error) : error);
  }

  private async review(): Promise<void> {
    const { redis, address } = this.server;
    if (!(await redis.expire(batchKey(this.id), KEPT_SECONDS))) await this.upload();
    const workers = await this.server.callIn();
    if (workers.length === 0 && this.workers?.length !== 0 && this.isOpen)
      this.server.notify(
        `No worker is on ${address.shown}. Waiting for one; start it with: npx sw-bench worker --queue URL`,
      );
    this.workers = workers;
    await this.post([...this.unanswered.values(), ...this.newChunks()]);
  }

  private async upload(): Promise<void> {
    const { batch } = this;
    const posted: PostedBatch = { ...batch, bots: batch.bots.map(({ name, build }) => ({ name, hash: build.hash })) };
    const builds = Object.fromEntries(batch.bots.map(({ build }) => [build.hash, JSON.stringify(build)]));
    const key = batchKey(this.id);
    if (this.isOpen)
      await this.server.redis
        .multi()
        .hset(key, { batch: JSON.stringify(posted), ...builds })
        .expire(key, KEPT_SECONDS)
        .exec();
  }

  private async store(outcome: Outcome): Promise<void> {
    const chunk = outcome.batchId === this.id ? this.unanswered.get(outcome.first) : undefined;
    if (chunk === undefined || !this.isOpen) return;
    if ('error' in outcome) throw new UsageError(printable(outcome.error));
    this.unanswered.delete(chunk.first);
    this.chunkSize = Math.max(1, Math.min(16 * chunk.count, Math.floor((chunk.count * CHUNK_MS) / outcome.tookMs)));
    this.order.add(chunk.first, outcome.lines);
    if (this.order.delivered >= this.total) this.settle();
    else await this.post(this.newChunks());
  }

  /** One for each worker to play, and one to find waiting when it has. */
  private newChunks(): ChunkJob[] {
    const { workers = [] } = this;
    const cores = Math.max(...workers.map((worker) => worker.cores));
    const chunks: ChunkJob[] = [];
    while (this.handedOut < this.total && this.unanswered.size < 2 * workers.length) {
      const left = this.total - this.handedOut;
      const size = followsWall(this.batch)
        ? Math.min(WALL_MATCHES_PER_CORE * cores, Math.ceil(this.total / workers.length))
        : Math.max(cores, Math.min(this.chunkSize, Math.ceil(left / (2 * workers.length))));
      const chunk = {
        batchId: this.id,
        first: this.handedOut,
        count: Math.min(size, left),
        replyTo: this.server.self.id,
      };
      this.handedOut += chunk.count;
      this.unanswered.set(chunk.first, chunk);
      chunks.push(chunk);
    }
    return chunks;
  }

  private async post(chunks: readonly ChunkJob[]): Promise<void> {
    if (chunks.length === 0 || !this.isOpen) return;
    const jobs = chunks.map((data) => ({
      name: 'chunk',
      data,
      opts: { jobId: jobId(data), removeOnComplete: true, removeOnFail: true },
    }));
    await this.queue.addBulk(jobs);
  }

  /** A job that a worker has already taken removes itself when that worker is done. */
  private async withdraw(): Promise<void> {
    await this.server.redis.del(batchKey(this.id));
    await Promise.all([...this.unanswered.values()].map((chunk) => this.queue.remove(jobId(chunk))));
  }
}

const jobId = ({ batchId, first }: ChunkJob): string => `${batchId}-${first}`;
