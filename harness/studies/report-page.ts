import type { Checkpoint } from '../../analysis/html/compare.ts';
import { Highlights } from '../../analysis/html/highlights.ts';
import type { EmbeddedMatch } from '../../analysis/html/matches.ts';
import { reportPage } from '../../analysis/html/report.ts';
import type { MatchRecord } from '../../analysis/record.ts';
import { Pool } from '../execution/pool.ts';
import { readAssets } from '../replays/pages.ts';
import { playAgain } from '../replays/recording.ts';
import { batchOf } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { kindOf } from './kinds.ts';
import { readRun, storedReportOf } from './reading.ts';

const CHECKPOINTS = 60;

/** A run's report as one HTML file, with its worst and best matches played again to go in it. */
export async function pageOfRun(run: StoredRun): Promise<string> {
  const batch = batchOf(run);
  const highlights = new Highlights();
  const history: Checkpoint[] = [];
  const total = run.played();
  const every = Math.ceil(total / CHECKPOINTS);
  let played = 0;
  const reading = readRun(run, kindOf(run), (record, study) => {
    played++;
    // Where the other bots play only as a yardstick, their matches are of no interest.
    if (run.manifest.command === 'tournament' || batch.pairings[record.pairing].ours[0] === 0) highlights.add(record);
    // Only a run that may stop early has a progress to show.
    if (study.isSettled && (played % every === 0 || played === total))
      history.push({ played, findings: study.findings() });
  });
  const report = await storedReportOf(reading);

  return Pool.with(1, async (pool) => {
    const exhibits = async (records: readonly MatchRecord[]): Promise<EmbeddedMatch[]> => {
      const played: EmbeddedMatch[] = [];
      for (const record of records)
        played.push({ ...(await playAgain(pool, run, batch, record)), score: record.score });
      return played;
    };
    const [worst, best] = [await exhibits(highlights.worst()), await exhibits(highlights.best())];
    return reportPage(readAssets(), { report, history, worst, best });
  });
}
