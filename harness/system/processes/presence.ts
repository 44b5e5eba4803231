// Tells whether a process is still there. Its id cannot: ids are reused, and a dead process keeps its id until its
// parent collects it. A socket that it listens on is closed by the system at the moment when it ends.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function addressOf(token: string): string {
  const name = `sw-bench-${token}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  // Linux has names that are no files, so that a killed process leaves nothing behind.
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), name);
}

/** Shows this process under a token of its own, until the result is called. */
export async function showPresence(token: string): Promise<() => void> {
  const server = createServer((visitor) => visitor.destroy()).listen(addressOf(token));
  await once(server.unref(), 'listening');
  return () => void server.close();
}

/** True also for a process that is suspended or busy, since the system answers for it. */
export function isPresent(token: string): Promise<boolean> {
  const socket = connect(addressOf(token));
  return once(socket, 'connect')
    .then(() => true)
    .catch((error: NodeJS.ErrnoException) => error.code === 'EAGAIN')
    .finally(() => socket.destroy());
}
