import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** A real server on loopback that saves nothing. Resolves to the function that kills it. */
export function startRedis(...options: (string | number)[]): Promise<() => Promise<unknown>> {
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--save', '', ...options.map(String)], {
    cwd: tmpdir(),
  });
  const kill = async () => server.kill('SIGKILL') && once(server, 'exit');
  let log = '';
  return new Promise((resolve, reject) => {
    server.on('error', reject).on('exit', () => reject(new Error(log)));
    server.stdout.on('data', (text) => {
      log += text;
      if (log.includes('Ready to accept')) resolve(kill);
    });
  });
}
