import type { Pool } from '../../execution/pool.ts';
import type { Batch } from '../../model/batch.ts';
import type { Transcript } from '../../model/transcript.ts';
import { detailsAt, detailsOf } from '../../replays/details.ts';
import { showOf, wholeReplay } from '../../replays/shows.ts';
import { Broadcast } from './live.ts';

/** The match begins once somebody is watching. */
export function playLive(pool: Pool, batch: Batch, index: number, opensBrowser: boolean): Promise<Transcript> {
  return Broadcast.with(opensBrowser, async (broadcast) => {
    await broadcast.hasAudience();
    const transcript = await pool.transcribe(batch, index, undefined, ({ replay, logs }) =>
      broadcast.update(() => showOf(replay, { ...detailsAt(batch, index), logs }, 'live')),
    );
    const replay = wholeReplay(batch, index, transcript.replay);
    await broadcast.end(showOf(replay, detailsOf(batch, index, transcript), 'played live'));
    return transcript;
  });
}
