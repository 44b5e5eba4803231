// What a run keeps of a match that its seed does not decide: its launches, its forfeits and the end of each bot's log.

import type { MatchRecord } from '../../../analysis/record.ts';
import type { Forfeit, Game, Referee } from '../../../sdk/games/game.ts';
import { boardAt } from '../../../sdk/games/playback.ts';
import { type MatchSetup, startingPosition } from '../../model/batch.ts';
import { type LogEntry, launchesOn, type Transcript } from '../../model/transcript.ts';
import { formatNumbers, packParts, parseNumbers, unpackParts } from './bytes.ts';
import { type Columns, encodeLaunches, playLaunches } from './launch-codes.ts';

interface Extras {
  readonly forfeits: readonly Forfeit[];
  /** By seat. */
  readonly logs: readonly (readonly LogEntry[])[];
}

const refereeAtStart = (game: Game, setup: MatchSetup): Referee =>
  game.referee(boardAt(game.rules, startingPosition(game, setup)), setup.seed);

/** `played` has refereed the match to its end. */
export function packMatch(game: Game, setup: MatchSetup, played: Referee, logs: Extras['logs']): Buffer {
  const extras: Extras = { forfeits: played.forfeits, logs };
  const referee = refereeAtStart(game, setup);
  const columns = encodeLaunches(referee, played.board.fleets, played.forfeits);
  referee.close();
  return packParts([Buffer.from(JSON.stringify(extras)), ...columns.map(formatNumbers)]);
}

/** The match that was scored, with `names` in its seats. Throws if the bytes do not lead to the record's result. */
export function rebuildMatch(
  game: Game,
  setup: MatchSetup,
  names: readonly string[],
  record: MatchRecord,
  packed: Buffer,
): Transcript {
  const [extras, ...columns] = unpackParts(packed);
  const { forfeits, logs }: Extras = JSON.parse(extras.toString());
  const referee = refereeAtStart(game, setup);
  let replay = '';
  referee.record((text) => (replay += text), names);
  playLaunches(referee, columns.map(parseNumbers) as unknown as Columns, forfeits);
  referee.close();
  if (referee.scores()[record.seat] !== record.score || referee.board.tick !== record.ticks)
    throw new Error('its launches lead to another result');
  return { record, replay, launches: launchesOn(referee.board), seats: logs.map((log) => ({ log, io: undefined })) };
}
