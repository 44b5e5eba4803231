import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { Redis, type RedisOptions } from 'ioredis';
import type { Notify } from '../../model/options.ts';
import { UsageError } from '../../system/errors.ts';
import { KIT_VERSION } from '../../system/kit.ts';
import { type Address, NEEDS_PASSWORD } from './address.ts';

const CONNECT_WITHIN_MS = 5000;
/** A server that owes an answer for this long counts as lost. BullMQ's own blocking reads take up to 10 s. */
const SILENT_FOR_MS = 12_000;
const RETRY_EVERY_MS = 250;

/** A command that is playing a batch, or a worker. */
export interface Peer {
  readonly role: 'run' | 'worker';
  readonly id: string;
  readonly kit: string;
  readonly host: string;
  readonly cores: number;
}

/**
 * A connection to the queue's server. Each peer shows that it is there by subscribing to a channel that describes it,
 * so one that is killed leaves no trace to clean up.
 */
export class Server {
  readonly address: Address;
  readonly redis: Redis;
  readonly self: Peer;
  readonly notify: Notify;
  private readonly subscriber: Redis;
  private readonly refused = new Set<string>();

  static async join(address: Address, role: Peer['role'], cores: number, notify: Notify = () => {}): Promise<Server> {
    // Redis lets in a client with any password if it has none itself.
    if (!address.isLoopback && (await admitsAnyone(address)))
      throw new UsageError(`${address.shown} ${NEEDS_PASSWORD}`);
    const failure = await tryOnce(address.options);
    const cause = failure?.message.startsWith('NOAUTH') ? 'it needs a password' : failure?.message;
    if (cause !== undefined) throw new UsageError(`cannot use the queue's server at ${address.shown}: ${cause}`);
    const server = new Server(
      address,
      {
        role,
        id: randomBytes(8).toString('hex'),
        kit: KIT_VERSION,
        host: hostname(),
        cores,
      },
      notify,
    );
    await server.subscriber.subscribe(server.channelOf(server.self));
    return server;
  }

  private constructor(address: Address, self: Peer, notify: Notify) {
    this.notify = notify;
    this.address = address;
    this.self = self;
    this.redis = this.connect();
    this.subscriber = this.connect();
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

  /** Those of this kit's version. Any other is refused aloud, since it may play the same match differently. */
  async peers(role: Peer['role']): Promise<Peer[]> {
    const prefix = this.channelOf(undefined);
    const channels = (await this.redis.pubsub('CHANNELS', `${prefix}*`)) as string[];
    const peers = channels
      .map((channel): Peer => JSON.parse(channel.slice(prefix.length)))
      .filter((peer) => peer.role === role);
    for (const { id, kit, host } of peers) {
      if (kit !== KIT_VERSION && !this.refused.has(id))
        this.notify(`Refused a ${role} on ${host}: it has sw-bench ${kit}, and this is ${KIT_VERSION}.`);
      this.refused.add(id);
    }
    return peers.filter(({ kit }) => kit === KIT_VERSION);
  }

  async tell(peer: Peer, message: object): Promise<void> {
    await this.redis.publish(this.channelOf(peer), JSON.stringify(message));
  }

  /** Returns the function that stops listening. */
  listen<Message>(onMessage: (message: Message) => void): () => void {
    const listener = (_: string, text: string): void => onMessage(JSON.parse(text));
    this.subscriber.on('message', listener);
    return () => this.subscriber.off('message', listener);
  }

  leave(): void {
    this.redis.disconnect();
    this.subscriber.disconnect();
  }

  // Channels, unlike keys, are shared by all of a server's databases.
  private channelOf(peer: Peer | undefined): string {
    return `sw-bench:${this.address.options.db}:${peer ? JSON.stringify(peer) : ''}`;
  }

  /** Commands wait while the server is away, and are sent when it is back. */
  private connect(): Redis {
    const options = {
      ...this.address.options,
      maxRetriesPerRequest: null,
      socketTimeout: SILENT_FOR_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RETRY_EVERY_MS,
    };
    return new Redis(options).on('error', () => {});
  }
}

export async function admitsAnyone({ options }: Address): Promise<boolean> {
  return (await tryOnce({ ...options, username: undefined, password: undefined })) === undefined;
}

/** Why the server cannot be used, if it cannot. */
async function tryOnce(options: RedisOptions): Promise<Error | undefined> {
  const redis = new Redis({
    ...options,
    retryStrategy: () => null,
    connectTimeout: CONNECT_WITHIN_MS,
    commandTimeout: CONNECT_WITHIN_MS,
    disconnectTimeout: 0,
  });
  let cause: Error | undefined;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.ping();
    return cause;
  } catch (error) {
    return cause ?? (error as Error);
  } finally {
    redis.disconnect();
  }
}
