import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { Redis } from 'ioredis';
import type { Notify } from '../../model/options.ts';
import { KIT_VERSION } from '../../system/kit.ts';
import type { Address } from './address.ts';
import { parseAddress } from './address.ts';
import { checkServer, isRefusal, unusable } from './admission.ts';
import type { Outcome, Peer } from './contract.ts';
import { KEPT_SECONDS, outcomesKey, PEERS_KEY } from './contract.ts';

/** A server that owes an answer for this long counts as lost. BullMQ's own blocking reads take up to 10 s. */
const SILENT_FOR_MS = 12_000;
const RETRY_EVERY_MS = 250;
const LISTEN_SECONDS = 2;
/** A peer that has not called in for this long is gone. */
const PRESENT_SECONDS = 10;
export const CALL_IN_EVERY_MS = 1000;

/** A connection to the queue's server. It uses only keys, since a Redis user has no channels unless it is given some. */
export class Server {
  readonly address: Address;
  readonly redis: Redis;
  readonly self: Peer;
  readonly notify: Notify;
  /** For reads that block. */
  private listener: Redis | undefined = undefined;
  private readonly refused = new Set<string>();

  /** Lends a connection to `use`, and closes it afterwards. A command that the server refuses ends in a UsageError. */
  static async with<Result>(
    url: string,
    { role, cores }: Pick<Peer, 'role' | 'cores'>,
    notify: Notify | undefined,
    use: (server: Server) => Promise<Result>,
  ): Promise<Result> {
    const address = parseAddress(url);
    await checkServer(address);
    const self = { role, id: randomBytes(8).toString('hex'), kit: KIT_VERSION, host: hostname(), cores };
    const server = new Server(address, self, notify ?? (() => {}));
    try {
      await server.callIn();
      return await use(server);
    } catch (error) {
      throw isRefusal(error) ? unusable(address, error) : error;
    } finally {
      server.redis.disconnect();
      server.listener?.disconnect();
    }
  }

  private constructor(address: Address, self: Peer, notify: Notify) {
    this.address = address;
    this.self = self;
    this.notify = notify;
    this.redis = this.connect();
    let isLost = false;
    this.redis.on('reconnecting', () => {
      if (!isLost) notify(`Lost the queue's server at ${address.shown}; waiting for it to come back.`);
      isLost = true;
    });
    this.redis.on('ready', () => {
      if (isLost) notify("The queue's server is back.");
      isLost = false;
    });
  }

  /**
   * Shows that this peer is there, and returns those of the other role. One of another version is refused aloud, since
   * it may play the same match differently.
   */
  async callIn(): Promise<Peer[]> {
    const { redis, self } = this;
    // The peers' own clocks may disagree.
    const now = Number((await redis.time())[0]);
    const [, , , members] = await Promise.all([
      redis.zadd(PEERS_KEY, now, JSON.stringify(self)),
      redis.expire(PEERS_KEY, PRESENT_SECONDS),
      redis.zremrangebyscore(PEERS_KEY, 0, now - PRESENT_SECONDS),
      redis.zrangebyscore(PEERS_KEY, 0, '+inf'),
    ]);
    const others = members.map((member): Peer => JSON.parse(member)).filter(({ role }) => role !== self.role);
    for (const { id, kit, host, role } of others.filter(({ kit }) => kit !== KIT_VERSION)) {
      if (!this.refused.has(id))
        this.notify(`Refused a ${role} on ${host}: it has sw-bench ${kit}, and this is ${KIT_VERSION}.`);
      this.refused.add(id);
    }
    return others.filter(({ kit }) => kit === KIT_VERSION);
  }

  async tell(peerId: string, outcome: Outcome): Promise<void> {
    const key = outcomesKey(peerId);
    await Promise.all([this.redis.rpush(key, JSON.stringify(outcome)), this.redis.expire(key, KEPT_SECONDS)]);
  }

  /** The next outcome for this peer, or undefined if none comes for a while. */
  async nextOutcome(): Promise<Outcome | undefined> {
    this.listener ??= this.connect();
    const reply = await this.listener.blpop(outcomesKey(this.self.id), LISTEN_SECONDS);
    return reply ? JSON.parse(reply[1]) : undefined;
  }

  /** Commands wait while the server is away, and are sent when it is back. */
  private connect(): Redis {
    const options = {
      ...this.address.options,
      // That check calls INFO, which a server's users often may not.
      enableReadyCheck: false,
      maxRetriesPerRequest: null,
      socketTimeout: SILENT_FOR_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RETRY_EVERY_MS,
    };
    return new Redis(options).on('error', () => {});
  }
}
