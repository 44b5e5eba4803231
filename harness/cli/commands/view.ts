import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '../../../analysis/terminal/style.ts';
import { replayPage } from '../../../analysis/viewer/page.ts';
import { titleOf } from '../../../analysis/viewer/show.ts';
import { readAssets } from '../../replays/pages.ts';
import {
  fileRecording,
  openRecording,
  type Recording,
  type RecordingOptions,
  readReplay,
  STDIN,
} from '../../replays/recording.ts';
import { showOf } from '../../replays/shows.ts';
import { frameMeant } from '../../studies/fork.ts';
import { UsageError } from '../../system/errors.ts';
import { saveFile } from '../../system/files.ts';
import { Broadcast } from '../browser/live.ts';
import { openInBrowser } from '../browser/open.ts';

export interface ViewOptions extends RecordingOptions {
  readonly results: string;
  readonly output?: string;
  readonly at?: number;
  readonly watch?: boolean;
  readonly json?: boolean;
}

export async function view(source: string, options: ViewOptions): Promise<void> {
  const { output, results, at, watch, json } = options;
  if (source === STDIN && process.stdin.isTTY)
    throw new UsageError('view takes a replay file, a run, or a log on a pipe');
  // Also keeps a slip from overwriting the replay itself.
  if (output !== undefined && !/^\.html?$/i.test(extname(output)))
    throw new UsageError('-o takes a file whose name ends in .html');
  if (watch && (source !== STDIN || at !== undefined))
    throw new UsageError('--watch follows a pipe, and takes no file, run or --at');
  const { show, name } = await (watch ? follow() : openRecording(source, options));
  const openAt = at === undefined ? show.openAt : show.playback.frames[frameMeant(show.playback, at)].tick;
  const file = output ?? join(results, 'pages', `${name}.html`);
  saveFile(file, replayPage(readAssets(), { ...show, openAt }));

  const { game, players, frames, result } = show.playback;
  const { href } = pathToFileURL(file);
  console.error(printable(`${titleOf(show)}: ${show.caption}`));
  if (result === undefined) console.error('The record stops before the end of the match, and is shown up to there.');
  const scores = result ? [result.score, 100 - result.score] : null;
  const bots = players.map((player) => player.name);
  if (json) console.log(JSON.stringify({ file, game, bots, frames: frames.length, scores, exact: result?.exact }));
  else console.log(`Wrote ${output === undefined ? href : printable(output)}`);
  if (output === undefined && !json && !watch) await openInBrowser(href);
}

function follow(): Promise<Recording> {
  return Broadcast.with(true, async (broadcast) => {
    const text = await readReplay(STDIN, (soFar) => broadcast.update(() => showOf(soFar, undefined, 'live')));
    const recording = fileRecording(STDIN, text);
    await broadcast.hasAudience();
    await broadcast.end(recording.show);
    return recording;
  });
}
