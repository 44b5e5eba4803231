// A match of a stored run: rebuilt if the run kept it, and otherwise played again from its seed.

import { isDeepStrictEqual } from 'node:util';
import { DRAW, type MatchRecord } from '../../analysis/record.ts';
import { worseFirst } from '../../analysis/tally.ts';
import { shortId } from '../../analysis/terminal/runs.ts';
import { formatEnd } from '../../analysis/time.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { rebuildMatch } from '../execution/kept/kept-match.ts';
import { type Batch, setupAt } from '../model/batch.ts';
import { seedDecides } from '../model/chance.ts';
import { clockOf } from '../model/clocks.ts';
import type { Transcript } from '../model/transcript.ts';
import { indexOf } from '../store/records.ts';
import type { StoredRun } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { detailsAt } from './details.ts';

/** By its number, from 1. Undefined if the run has yet to play it. */
export function recordNumbered(run: StoredRun, match: number): MatchRecord | undefined {
  let found: MatchRecord | undefined;
  run.withMatches().read((record) => {
    if (indexOf(record, run.manifest.pairings.length) === match - 1) found = record;
  });
  return found;
}

/** The bot's worst match. A tournament has no bot of its own, so there it is the closest. */
export function usualRecord(run: StoredRun): MatchRecord | undefined {
  const order = run.manifest.command === 'tournament' ? closerFirst(run) : worseFirst;
  let first: MatchRecord | undefined;
  run.withMatches().read((record) => {
    if (first === undefined || order(record, first) < 0) first = record;
  });
  return first;
}

/** Of equally close matches, the longest. Nothing here depends on the order in which the bots were named. */
function closerFirst({ manifest: { bots, pairings } }: StoredRun): (a: MatchRecord, b: MatchRecord) => number {
  const margin = ({ score }: MatchRecord): number => Math.abs(score - DRAW);
  const names = pairings.map(({ ours, theirs }) =>
    [...ours, ...theirs]
      .map((bot) => bots[bot].name)
      .sort()
      .join(),
  );
  return (a, b) =>
    margin(a) - margin(b) || b.ticks - a.ticks || a.match - b.match || names[a.pairing].localeCompare(names[b.pairing]);
}

export const againCommand = (run: StoredRun, index: number): string =>
  run.command('play', '--run', shortId(run.id), '--match', index + 1, '--again');

/** For a record that is `kept`. No bot is built or started. */
export function keptTranscript(run: StoredRun, batch: Batch, record: MatchRecord): Transcript {
  const index = indexOf(record, batch.pairings.length);
  try {
    const packed = run.kept(index);
    if (packed === undefined) throw new Error('it is missing');
    return rebuildMatch(
      gameOf(batch),
      setupAt(batch, index),
      detailsAt(batch, index).names,
      record,
      Buffer.from(packed),
    );
  } catch (error) {
    throw new UsageError(
      `cannot rebuild match ${index + 1} from ${run.keptPath}: ${(error as Error).message}\nTo have its bots play it again: ${againCommand(run, index)}`,
    );
  }
}

/** False for a match on a wall clock in a run of format 1, which kept none. Playing it again would only give another. */
export const canShow = (batch: Batch, record: MatchRecord): boolean =>
  record.kept === true || clockOf(batch, batch.pairings[record.pairing]) === 'virtual';

/** Whether two matches agree in all that a record tells of their course. */
export function wentTheSameWay(a: MatchRecord, b: MatchRecord): boolean {
  const course = ({ score, ticks, standings, fingerprint, conduct = [] }: MatchRecord): unknown => ({
    score,
    ticks,
    standings,
    fingerprint,
    faults: conduct.flatMap(({ seat, fault }) => (fault ? [seat, fault.kind, fault.time] : [])),
  });
  return isDeepStrictEqual(course(a), course(b));
}

/** What a user must be told of a match that bots have played again. Undefined if it is surely the scored one. */
export function cautionAbout(batch: Batch, scored: MatchRecord, played: MatchRecord): string | undefined {
  const result = `${scored.score} to ${100 - scored.score} ${formatEnd(gameOf(batch), scored.ticks)}`;
  const [own] = batch.pairings[scored.pairing].ours;
  if (!wentTheSameWay(scored, played))
    return `played again, and it went another way: the scored match ended ${result} for ${batch.bots[own].name}`;
  return seedDecides(batch, scored) ? undefined : 'played again, to the same result as the scored match';
}
