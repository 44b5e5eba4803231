import { join, parse } from 'node:path';
import type { ForkCommand } from '../../analysis/viewer/match-view.ts';
import { commandFor } from '../store/stored-run.ts';
import { UsageError } from '../system/errors.ts';
import { saveFile } from '../system/files.ts';
import { type Details, detailsFileOf, formatDetails, hashOf } from './details.ts';

/** Offered for a seat whose own bot cannot take over. */
const DEFAULT_BOT = 'champion';

/** Commands name the first team's bots first, while seats alternate between the teams. */
export const inTeamOrder = (bySeat: readonly string[]): string[] => [0, 2, 1, 3].flatMap((seat) => bySeat[seat] ?? []);

/** `source` is what follows `--from`. Without details, the match was not played here. */
export function forkCommand(
  details: Details | undefined,
  source: readonly (string | number)[],
  results: string,
): ForkCommand {
  const command = (bots: readonly string[]): string => commandFor(results, 'play', ...bots, '--from', ...source);
  if (details === undefined)
    return {
      command: command([DEFAULT_BOT, DEFAULT_BOT]),
      hint: `This match was not played here, so ${DEFAULT_BOT} takes both sides. Name any SDK bots instead: orange, then blue.`,
    };
  const { names, programSeats = [] } = details;
  if (programSeats.length === 0) return { command: command([]) };
  return {
    command: command(inTeamOrder(names.map((name, seat) => (programSeats.includes(seat) ? DEFAULT_BOT : name)))),
    hint: `A program cannot join in mid-match, so ${DEFAULT_BOT} takes its seat. Put any SDK bot in its place.`,
  };
}

/**
 * The next match overwrites a replay file, so a page's command names a copy, whose name comes from its content.
 * Undefined where the copy cannot be written, since the page is still worth having.
 */
export function forkCommandOnCopy(
  name: string,
  replay: string,
  details: Details | undefined,
  results: string,
): ForkCommand | undefined {
  const detailsText = details ? formatDetails(details, replay) : '';
  const { name: stem, ext } = parse(name);
  const copy = join(results, 'pages', 'replays', `${stem}-${hashOf(replay + detailsText).slice(0, 10)}${ext}`);
  try {
    saveFile(copy, replay);
    if (details) saveFile(detailsFileOf(copy), detailsText);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
  return forkCommand(details, [copy], results);
}
