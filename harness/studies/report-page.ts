import type { Checkpoint } from '../../analysis/html/compare.ts';
import { botHighlights, type Gallery, tournamentHighlights } from '../../analysis/html/highlights.ts';
import type { EmbeddedMatch } from '../../analysis/html/matches.ts';
import { reportPage } from '../../analysis/html/report.ts';
import type { MatchRecord } from '../../analysis/record.ts';
import type { BenchReport } from '../../analysis/reports/bench.ts';
import type { RunFacts } from '../../analysis/reports/study.ts';
import type { TournamentReport } from '../../analysis/reports/tournament.ts';
import { shortNames } from '../../analysis/short-names.ts';
import { MAX_NAME_LENGTH } from '../../analysis/viewer/match-view.ts';
import { Pool } from '../execution/pool.ts';
import { sidesOf } from '../model/teams.ts';
import { readAssets } from '../replays/pages.ts';
import { storedRecording } from '../replays/recording.ts';
import { canShow } from '../replays/stored-match.ts';
import { indexOf } from '../store/records.ts';
import { batchOf } from '../store/store.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { kindOf } from './kinds.ts';
import { readRun, storedReportOf } from './reading.ts';

const CHECKPOINTS = 60;

/** A run's report as one HTML file, with a few of its matches in it. */
export async function pageOfRun(run: StoredRun): Promise<string> {
  const history: Checkpoint[] = [];
  const total = run.played();
  const every = Math.ceil(total / CHECKPOINTS);
  let played = 0;
  const reading = readRun(run, kindOf(run), (_, study) => {
    played++;
    // Only a run that may stop early has a progress to show.
    if (study.isSettled && (played % every === 0 || played === total))
      history.push({ played, findings: study.findings() });
  });
  const report = await storedReportOf(reading);
  const { galleries, toWatch } = pickMatches(run, report);
  const matches = await embed(run, new Set([...toWatch, ...galleries.flatMap(({ records }) => records)]));
  return reportPage(readAssets(), { report, history, galleries, matches, viewCommand: run.command('view', run.id) });
}

/** Which matches are worth showing depends on the findings, so the records are read a second time. */
function pickMatches(run: StoredRun, report: RunFacts): { galleries: Gallery[]; toWatch: MatchRecord[] } {
  const { command, pairings } = run.manifest;
  const isTournament = command === 'tournament';
  const highlights = isTournament ? tournamentHighlights(report as TournamentReport) : botHighlights();
  const named = report.fork ? [] : ((report as Partial<BenchReport>).weaknesses?.watch ?? []);
  const toWatch: MatchRecord[] = [];
  run.read((record) => {
    const index = indexOf(record, pairings.length);
    // A run that is under way has grown since the first reading.
    if (index >= report.played) return;
    if (named.some(({ match }) => match === index + 1)) toWatch.push(record);
    // Where the other bots play only as a yardstick, their matches are of no interest.
    if (isTournament || pairings[record.pairing].ours[0] === 0) highlights.add(record);
  });
  return { galleries: highlights.galleries(), toWatch };
}

function embed(run: StoredRun, records: ReadonlySet<MatchRecord>): Promise<EmbeddedMatch[]> {
  const batch = batchOf(run);
  const sides = shortSides(run.manifest);
  return Pool.with(1, async (pool) => {
    const matches: EmbeddedMatch[] = [];
    for (const record of records) {
      if (!canShow(batch, record)) continue;
      const { view, isScored } = await storedRecording(pool, run, batch, record);
      if (isScored)
        matches.push({
          record,
          number: indexOf(record, batch.pairings.length) + 1,
          view,
          sides: sides[record.pairing],
        });
    }
    return matches;
  });
}

/** By pairing, what its two sides are called. A team goes by its own name, not by those of its bots. */
function shortSides(manifest: StoredRun['manifest']): string[][] {
  const sides = sidesOf(manifest);
  const names = manifest.pairings.flatMap(({ ours, theirs }) => [sides[ours[0]].name, sides[theirs[0]].name]);
  const short = shortNames(names, MAX_NAME_LENGTH);
  return manifest.pairings.map((_, pairing) => short.slice(2 * pairing, 2 * pairing + 2));
}
