import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatTime } from '../../analysis/time.ts';
import type { Game } from '../../sdk/games/game.ts';
import { MAX_SEATS } from '../../sdk/rules.ts';
import type { LogEntry, Transcript } from '../model/transcript.ts';
import { type Details, detailsFileOf, formatDetails, logFolderOf } from '../replays/details.ts';
import { wholeLines } from '../replays/log-lines.ts';
import { trying, UsageError } from '../system/errors.ts';

export const STDOUT = '-';

/** An earlier replay may be overwritten, but a slip of the hand must not cost a bot's source. */
export function refuseToLose(replayPath: string): void {
  if (/\.([cm]?[jt]s|java|c|cc|cpp|h|py|sh|json|zip)$/i.test(replayPath) && existsSync(replayPath))
    throw new UsageError(`-f: ${replayPath} exists, and is no replay`);
}

/** Writes what the judge would, and beside the replay what each bot printed and was sent. Returns the paths. */
export function saveMatch(
  game: Game,
  { replay, seats }: Transcript,
  details: Details,
  scores: readonly number[],
  replayPath: string,
): string[] {
  const written: string[] = [];
  const save = (path: string, text: string): void => {
    trying(`write ${path}`, () => writeFileSync(path, text));
    written.push(path);
  };
  save('result.txt', `${scores.join(' ')}\n`);
  if (replayPath === STDOUT) process.stdout.write(replay);
  else save(replayPath, replay);

  const isFile = replayPath !== STDOUT && !replayPath.startsWith('/dev/');
  const beside = isFile ? replayPath : game.contest.replayFile;
  const folder = logFolderOf(beside);
  trying(`write ${folder}`, () => mkdirSync(folder, { recursive: true }));
  save(detailsFileOf(beside), formatDetails(details, replay));
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const texts = { log: stamped(game, seats[seat]?.log ?? []), stdin: seats[seat]?.io?.stdin };
    for (const [extension, text] of Object.entries(texts)) {
      const path = join(folder, `seat${seat + 1}.${extension}`);
      if (text) save(path, text);
      // One left by an earlier match would pass for this match's.
      else trying(`write ${path}`, () => rmSync(path, { force: true }));
    }
  }
  return written;
}

/** Each line begins with the game time at which it was printed. */
function stamped(game: Game, entries: readonly LogEntry[]): string {
  const printed = wholeLines(entries).filter(({ planet }) => planet === undefined);
  return printed.map(({ time, text }) => `[${formatTime(game, time)}] ${text}`).join('');
}
