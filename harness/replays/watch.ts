import type { Batch } from '../batch/batch.ts';
import type { Transcript } from '../batch/messages.ts';
import type { Pool } from '../batch/pool.ts';
import { detailsAt, detailsOf } from './details.ts';
import { Broadcast } from './live.ts';
import { showOf, wholeReplay } from './shows.ts';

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
