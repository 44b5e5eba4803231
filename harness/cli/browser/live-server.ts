import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream/promises';
import type { LiveEnd, MatchView } from '../../../analysis/viewer/match-view.ts';
import { livePage } from '../../../analysis/viewer/page.ts';
import { FormatError } from '../../../sdk/text.ts';
import { readAssets } from '../../replays/pages.ts';
import { openInBrowser } from './open.ts';

const LOOPBACK = '127.0.0.1';
const MIN_PAUSE_MS = 50;
/** Each update reads the whole record again, so it is followed by a pause this many times as long. */
const PAUSE_FACTOR = 5;

/** Serves a match as it is played, to this machine only, at an address that nobody else on it can guess. */
export class LiveServer {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly folder = `/${randomUUID()}/`;
  private readonly pages = new Set<ServerResponse>();
  private latest = '\n';
  private next: (() => MatchView) | undefined = undefined;
  private timer: NodeJS.Timeout | undefined = undefined;
  private pauseMs = MIN_PAUSE_MS;

  /** Lends a server to `use`, and closes it afterwards. If `use` fails, the pages are told why. */
  static async with<Result>(opensBrowser: boolean, use: (live: LiveServer) => Promise<Result>): Promise<Result> {
    const live = new LiveServer();
    const { server, folder } = live;
    await once(server.listen(0, LOOPBACK), 'listening');
    try {
      const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${folder}`;
      console.error(`Waiting for a browser at ${url}`);
      if (opensBrowser) await openInBrowser(url);
      return await use(live);
    } catch (error) {
      await live.end({ failure: error instanceof Error ? error.message : String(error) });
      throw error;
    } finally {
      clearTimeout(live.timer);
      server.close();
      server.closeAllConnections();
    }
  }

  async pageOpened(): Promise<void> {
    while (this.pages.size === 0) await once(this.server, 'request');
  }

  /** The match so far. `make` is called only if no newer one has come by the time that an update is due. */
  update(make: () => MatchView): void {
    this.next = make;
    this.timer ??= setTimeout(() => {
      const started = performance.now();
      this.timer = undefined;
      try {
        if (this.next) this.send(this.next());
      } catch (error) {
        // The start of a record may be too short to read. If the whole is no better, the caller reports it.
        if (!(error instanceof FormatError)) throw error;
      }
      this.pauseMs = Math.max(MIN_PAUSE_MS, PAUSE_FACTOR * (performance.now() - started));
    }, this.pauseMs);
  }

  /** Resolves once the pages have this last update, after which they need no server. */
  async end(update: LiveEnd): Promise<void> {
    const last = `event: end\ndata: ${JSON.stringify(update)}\n\n`;
    this.next = undefined;
    const pages = [...this.pages];
    this.pages.clear();
    await Promise.allSettled(pages.map((response) => finished(response.end(last))));
  }

  private send(match: MatchView): void {
    this.latest = `data: ${JSON.stringify(match)}\n\n`;
    for (const response of this.pages) this.sendLatest(response);
  }

  /** Each update is whole, so a page that is slow to read gets only the latest, when it is ready. */
  private sendLatest(response: ServerResponse): void {
    if (!this.pages.has(response)) return;
    if (response.writableNeedDrain) response.removeAllListeners('drain').once('drain', () => this.sendLatest(response));
    else response.write(this.latest);
  }

  private answer({ url }: IncomingMessage, response: ServerResponse): void {
    if (url === this.folder) response.writeHead(200, { 'content-type': 'text/html' }).end(livePage(readAssets()));
    else if (url !== `${this.folder}events`) response.writeHead(404).end();
    else {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).write(this.latest);
      this.pages.add(response.on('close', () => this.pages.delete(response)));
    }
  }
}
