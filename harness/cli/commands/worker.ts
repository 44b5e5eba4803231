import { counted } from '../../../analysis/terminal/style.ts';
import { Server } from '../../execution/queue/server.ts';
import { playQueue } from '../../execution/queue/worker.ts';
import { EXIT } from '../exit-status.ts';
import { notify } from '../notify.ts';

export function worker({ queue, jobs }: { readonly queue: string; readonly jobs: number }): Promise<void> {
  return Server.with(queue, { role: 'worker', cores: jobs }, notify, async (server) => {
    console.log(`Playing the matches posted on ${server.address.shown}, on ${counted(jobs, 'core')}. Ctrl-C stops it.`);
    const stop = new AbortController();
    process.on('SIGINT', () => stop.abort());
    await playQueue(server, stop.signal);
    // Closing in good order would wait for the chunk under way, which another worker will play instead.
    process.exit(EXIT.interrupted);
  });
}
