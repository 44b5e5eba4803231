import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printable } from '../../../analysis/terminal/style.ts';
import { type MatchView, titleOf } from '../../../analysis/viewer/match-view.ts';
import { replayPage } from '../../../analysis/viewer/page.ts';
import { forkCommandOnCopy } from '../../replays/fork-command.ts';
import { matchViewOf } from '../../replays/match-view.ts';
import { readAssets } from '../../replays/pages.ts';
import {
  fileRecording,
  openRecording,
  type Recording,
  type RecordingOptions,
  readReplay,
  STDIN,
} from '../../replays/recording.ts';
import { tickMeant } from '../../studies/fork.ts';
import { UsageError } from '../../system/errors.ts';
import { saveFile } from '../../system/files.ts';
import { LiveServer } from '../browser/live-server.ts';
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
  const recording = await (watch ? follow(results) : openRecording(source, options));
  const openAt = at === undefined ? recording.view.openAt : tickMeant(recording.view.playback, at);
  const match = withFork(recording, results);
  const file = output ?? join(results, 'pages', `${recording.name}.html`);
  saveFile(file, replayPage(readAssets(), { ...match, openAt }));

  const { game, players, frames, result } = match.playback;
  const { href } = pathToFileURL(file);
  console.error(printable(`${titleOf(match)}: ${match.caption}`));
  if (result === undefined) console.error('The record stops before the end of the match, and is shown up to there.');
  const scores = result ? [result.score, 100 - result.score] : null;
  const bots = players.map((player) => player.name);
  if (json) console.log(JSON.stringify({ file, game, bots, frames: frames.length, scores, exact: result?.exact }));
  else console.log(`Wrote ${output === undefined ? href : printable(output)}`);
  if (output === undefined && !json && !watch) await openInBrowser(href);
}

function withFork({ view, name, replay, details }: Recording, results: string): MatchView {
  return { ...view, fork: view.fork ?? forkCommandOnCopy(name, replay, details, results) };
}

function follow(results: string): Promise<Recording> {
  return LiveServer.with(true, async (live) => {
    const text = await readReplay(STDIN, (soFar) => live.update(() => matchViewOf(soFar, undefined, 'live')));
    const recording = fileRecording(STDIN, text);
    await live.pageOpened();
    await live.end({ match: withFork(recording, results) });
    return recording;
  });
}
