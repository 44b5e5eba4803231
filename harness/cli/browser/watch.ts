import { gameOf } from '../../../sdk/games/index.ts';
import type { Pool } from '../../execution/pool.ts';
import type { Batch } from '../../model/batch.ts';
import type { Transcript } from '../../model/transcript.ts';
import { detailsAt, detailsOf } from '../../replays/details.ts';
import { forkCommandOnCopy } from '../../replays/fork-command.ts';
import { matchViewOf, wholeReplay } from '../../replays/match-view.ts';
import { LiveServer } from './live-server.ts';

interface WatchOptions {
  readonly opensBrowser: boolean;
  readonly results: string;
}

/** The match begins once somebody is watching. */
export function playLive(
  pool: Pick<Pool, 'transcribe'>,
  batch: Batch,
  index: number,
  options: WatchOptions,
): Promise<Transcript> {
  return LiveServer.with(options.opensBrowser, async (live) => {
    await live.pageOpened();
    const before = detailsAt(batch, index);
    const transcript = await pool.transcribe(batch, index, undefined, ({ replay, logs }) =>
      live.update(() => matchViewOf(replay, { ...before, logs }, 'live')),
    );
    const replay = wholeReplay(batch, index, transcript.replay);
    const details = detailsOf(batch, index, transcript);
    const fork = forkCommandOnCopy(gameOf(batch).contest.replayFile, replay, details, options.results);
    await live.end({ match: { ...matchViewOf(replay, details, 'played live'), fork } });
    return transcript;
  });
}
