import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { UsageError } from '../../system/errors.ts';

export interface Address {
  /** For messages: it has no password in it. */
  readonly shown: string;
  readonly isLoopback: boolean;
  readonly options: RedisOptions;
}

export const NEEDS_PASSWORD =
  'is not on this machine and has no password, so anyone who reaches it could run code on your workers';

/** No message here quotes the URL, since it may hold a password. */
export function parseAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const malformed = new UsageError(
    '--queue takes redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS. Percent-encode any of @ / ? # % in a password',
  );
  if (
    !url ||
    !/^rediss?:$/.test(url.protocol) ||
    !url.hostname ||
    !/^\/?\d*$/.test(url.pathname) ||
    url.search ||
    url.hash
  )
    throw malformed;
  const decoded = (part: string): string | undefined => {
    try {
      return decodeURIComponent(part) || undefined;
    } catch {
      throw malformed;
    }
  };
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const shown = `${url.protocol}//${url.host}${url.pathname}`;
  const isLoopback = /^(localhost|127(\.\d+){3}|::1)$/i.test(host);
  const password = decoded(url.password);
  if (!isLoopback && password === undefined) throw new UsageError(`${shown} ${NEEDS_PASSWORD}`);
  const options = {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decoded(url.username),
    password,
  };
  // Hosted servers route by the name in the TLS greeting, which may not be a numeric address.
  const tls = { servername: isIP(host) ? undefined : host };
  return { shown, isLoopback, options: url.protocol === 'rediss:' ? { ...options, tls } : options };
}
