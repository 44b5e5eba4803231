import { once } from 'node:events';
import { execa } from 'execa';
import { Redis } from 'ioredis';
import { kitPath } from '../../harness/system/kit.ts';
import { freePort, startRedis } from '../../harness/testing/redis.ts';
import { type Benchmark, timeRun } from './measure.ts';

const BATCH = 'mybot --vs expand -n 10000';

export const queue: Benchmark = async function* () {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const stopServer = await startRedis('--port', port);
  const client = new Redis(port, '127.0.0.1');
  const startWorker = () =>
    execa(process.execPath, [kitPath('dist', 'cli.js'), 'worker', '--queue', url, '-j', '1'], { reject: false });
  const workers = [startWorker(), startWorker()];
  try {
    await Promise.all(workers.map((worker) => once(worker.stdout, 'data')));
    const local = await timeRun(`${BATCH} -j 2`);
    const remote = await timeRun(`${BATCH} --queue ${url}`);
    yield {
      what: 'two one-core workers, as a share of a local -j 2',
      value: local.wall / remote.wall,
      unit: '',
      atLeast: 0.85,
      checksum: remote.checksum,
    };

    const info = await client.info('everything');
    const read = (name: string): number => Number(info.match(new RegExp(`^${name}([\\d.]+)`, 'm'))?.[1]);
    const chunks = read('cmdstat_rpush:calls=');
    yield {
      what: "  the server's CPU per chunk, idle time included",
      value: (1000 * (read('used_cpu_sys:') + read('used_cpu_user:'))) / chunks,
      unit: 'ms',
    };
    yield {
      what: "  the server's traffic per match, in and out",
      value: (read('total_net_input_bytes:') + read('total_net_output_bytes:')) / remote.records.length,
      unit: 'bytes',
    };
  } finally {
    for (const worker of workers) worker.kill('SIGINT');
    client.disconnect();
    await Promise.all([...workers, stopServer()]);
  }
};
