// Whether a queue's server can be used, and what it means when it refuses a command.

import { Redis, type RedisOptions } from 'ioredis';
import { UsageError } from '../../system/errors.ts';
import type { Address } from './address.ts';
import { NEEDS_PASSWORD } from './address.ts';
import { KEY_PREFIX } from './contract.ts';

const CONNECT_WITHIN_MS = 5000;

export async function checkServer(address: Address): Promise<void> {
  // Redis lets in a client with any password if it has none itself.
  if (!address.isLoopback && (await admitsAnyone(address))) throw new UsageError(`${address.shown} ${NEEDS_PASSWORD}`);
  const failure = await tryOnce(address.options);
  if (failure) throw unusable(address, failure);
}

/** Whether the server answered a command with an error. */
export const isRefusal = (error: unknown): error is Error => error instanceof Error && error.name === 'ReplyError';

/** The one refusal that passes by itself. */
export const isStartingUp = ({ message }: Error): boolean => message.startsWith('LOADING');

const ADVICE: readonly [RegExp, string][] = [
  [/NOAUTH/, 'it needs a password'],
  [/NOPERM|no permissions|can't (run|access)/, `its user lacks a right. It needs: ~${KEY_PREFIX}:* +@all -@dangerous`],
  [/\bOOM\b/, 'it is out of memory. Free some, or raise its maxmemory'],
  [/READONLY/, 'it is a read-only replica. Name its primary'],
];

export function unusable({ shown }: Address, error: Error & { previousErrors?: Error[] }): UsageError {
  // A transaction only says that it was discarded. The cause is with one of its commands.
  const { message } = error.previousErrors?.[0] ?? error;
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1];
  return new UsageError(`cannot use the queue's server at ${shown}: ${advice ? `${advice} (${message})` : message}`);
}

export async function admitsAnyone({ options }: Address): Promise<boolean> {
  return (await tryOnce({ ...options, username: undefined, password: undefined })) === undefined;
}

/** Why the server cannot be used, if it cannot. */
async function tryOnce(options: RedisOptions): Promise<Error | undefined> {
  const redis = new Redis({
    ...options,
    enableReadyCheck: false,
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
