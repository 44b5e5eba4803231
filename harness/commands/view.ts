import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '../../analysis/terminal/style.ts';
import { replayPage } from '../../analysis/viewer/page.ts';
import { titleOf } from '../../analysis/viewer/show.ts';
import { UsageError } from '../errors.ts';
import { openInBrowser, readAssets, savePage } from '../replays/pages.ts';
import { openRecording, type RecordingOptions, STDIN } from '../replays/recording.ts';

export interface ViewOptions extends RecordingOptions {
  readonly output?: string;
  readonly json?: boolean;
}

export async function view(source: string, options: ViewOptions): Promise<void> {
  const { output, results, json } = options;
  if (source === STDIN && process.stdin.isTTY)
    throw new UsageError('view takes a replay file, a run, or a log on a pipe');
  // Also keeps a slip from overwriting the replay itself.
  if (output !== undefined && !/^\.html?$/i.test(extname(output)))
    throw new UsageError('-o takes a file whose name ends in .html');
  const { show, name } = await openRecording(source, options);
  const file = output ?? join(results, 'pages', `${name}.html`);
  savePage(file, replayPage(readAssets(), show));

  const { game, players, frames, result } = show.playback;
  const { href } = pathToFileURL(file);
  console.error(printable(`${titleOf(show)}: ${show.caption}`));
  if (result === undefined) console.error('The record stops before the end of the match, and is shown up to there.');
  const scores = result ? [result.score, 100 - result.score] : null;
  const bots = players.map((player) => player.name);
  if (json) console.log(JSON.stringify({ file, game, bots, frames: frames.length, scores, exact: result?.exact }));
  else console.log(`Wrote ${output === undefined ? href : printable(output)}`);
  if (output === undefined && !json) await openInBrowser(href);
}
