import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream/promises';
import { livePage } from '../../../analysis/viewer/page.ts';
import type { Show } from '../../../analysis/viewer/show.ts';
import { FormatError } from '../../../sdk/text.ts';
import { readAssets } from '../../replays/pages.ts';
import { openInBrowser } from './open.ts';

const LOOPBACK = '127.0.0.1';
const MIN_PAUSE_MS = 50;
/** Each update reads the whole record again, so it is followed by a pause this many times as long. */
const PAUSE_FACTOR = 5;

/** Serves a match as it is played, to this machine only, at an address that nobody else on it can guess. */
export class Broadcast {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly folder = `/${randomUUID()}/`;
  private readonly audience = new Set<ServerResponse>();
  private latest: string | undefined = undefined;
  private next: (() => Show) | undefined = undefined;
  private timer: NodeJS.Timeout | undefined = undefined;
  private pauseMs = MIN_PAUSE_MS;

  /** Lends a broadcast to `use`, and leaves no server behind. */
  static async with<Result>(opensBrowser: boolean, use: (broadcast: Broadcast) => Promise<Result>): Promise<Result> {
    const broadcast = new Broadcast();
    const { server, folder } = broadcast;
    await once(server.listen(0, LOOPBACK), 'listening');
    try {
      const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${folder}`;
      console.error(`Waiting for a browser at ${url}`);
      if (opensBrowser) await openInBrowser(url);
      return await use(broadcast);
    } finally {
      clearTimeout(broadcast.timer);
      server.close();
      server.closeAllConnections();
    }
  }

  async hasAudience(): Promise<void> {
    while (this.audience.size === 0) await once(this.server, 'request');
  }

  /** The match so far. `make` is called only if no newer one has come by the time that an update is due. */
  update(make: () => Show): void {
    this.next = make;
    this.timer ??= setTimeout(() => {
      const started = performance.now();
      this.timer = undefined;
      try {
        if (this.next) this.send({ ...this.next(), live: true });
      } catch (error) {
        // The start of a record may be too short to read. If the whole is no better, the caller reports it.
        if (!(error instanceof FormatError)) throw error;
      }
      this.pauseMs = Math.max(MIN_PAUSE_MS, PAUSE_FACTOR * (performance.now() - started));
    }, this.pauseMs);
  }

  /** Resolves once the pages have the whole match, after which they need no server. */
  async end(show: Show): Promise<void> {
    this.next = undefined;
    this.send(show);
    await Promise.allSettled([...this.audience].map((response) => finished(response.end())));
  }

  private send(show: Show): void {
    this.latest = `data: ${JSON.stringify(show)}\n\n`;
    // Each update is whole, so a page that is behind can do without one.
    for (const response of this.audience) if (!(show.live && response.writableNeedDrain)) response.write(this.latest);
  }

  private answer({ url }: IncomingMessage, response: ServerResponse): void {
    if (url === this.folder) response.writeHead(200, { 'content-type': 'text/html' }).end(livePage(readAssets()));
    else if (url !== `${this.folder}events`) response.writeHead(404).end();
    else {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(this.latest ?? '\n');
      this.audience.add(response.on('close', () => this.audience.delete(response)));
    }
  }
}
