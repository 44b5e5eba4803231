import { extname, resolve } from 'node:path';
import { troublesIn } from '../../../analysis/tally.ts';
import { indent, printable } from '../../../analysis/terminal/style.ts';
import { describeTrouble, nameTrouble } from '../../../analysis/terminal/troubles.ts';
import { teamNames } from '../../../analysis/viewer/match-view.ts';
import type { Game } from '../../../sdk/games/game.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import { Pool } from '../../execution/pool.ts';
import { setupAt } from '../../model/batch.ts';
import { clockOf } from '../../model/clocks.ts';
import { detailsAt, detailsOf } from '../../replays/details.ts';
import { wholeReplay } from '../../replays/match-view.ts';
import { cautionAbout, wentTheSameWay } from '../../replays/stored-match.ts';
import { formatDifference, prepareDifference } from '../../studies/difference.ts';
import { type ChoiceOptions, chooseMatch } from '../../studies/single-match.ts';
import { UsageError } from '../../system/errors.ts';
import { isFile } from '../../system/files.ts';
import { commandLine } from '../../system/shell.ts';
import { withDebugger } from '../inspect.ts';
import { refuseToLose, STDOUT, saveMatch } from '../match-files.ts';
import { notify } from '../notify.ts';

export interface PlayOptions extends ChoiceOptions {
  readonly file?: string;
  readonly replay?: string;
  readonly watch?: boolean;
  readonly inspect?: boolean;
  readonly inspectPort?: number;
  readonly n?: boolean;
  readonly results: string;
  readonly json?: boolean;
}

export async function play(names: readonly string[], options: PlayOptions): Promise<void> {
  if (options.replay !== undefined) {
    if (names.length > 0) throw new UsageError('-r shows a replay, and takes no bots');
    return (await import('./view.ts')).view(options.replay, options);
  }
  if (options.json && options.file === STDOUT) throw new UsageError('--json and -f - cannot both have stdout');
  await Pool.with(1, async (pool) => {
    const { diff, results } = options;
    const { batch, index, scored, kept } = await chooseMatch(pool, names, { ...options, onNotice: notify });
    const game = gameOf(batch);
    const path = replayPath(game, options);
    refuseToLose(path);
    const compare = diff === undefined ? undefined : await prepareDifference(pool, batch, index, diff, results);
    const { seed, pairing } = setupAt(batch, index);
    const seated = detailsAt(batch, index).names.map(printable);
    const clock = clockOf(batch, batch.pairings[pairing]);
    // The judge's stdout is its score alone, and scripts rely on that.
    console.error(
      `${teamNames(seated).join(' against ')} in ${game.title}, seed ${seed}${clock === 'virtual' ? '' : `, on the ${clock} clock`}`,
    );

    const isDebugged = options.inspect || options.inspectPort !== undefined;
    const played = isDebugged ? withDebugger(pool, batch, index, options.inspectPort) : batch;
    const source = kept && !isDebugged ? { transcribe: async () => kept.transcript } : pool;
    const transcript = options.watch
      ? await (await import('../browser/watch.ts')).playLive(source, played, index, {
          opensBrowser: !options.n,
          results,
        })
      : await source.transcribe(played, index);
    const { score, seat, conduct = [] } = transcript.record;
    const scores = seat === 0 ? [score, 100 - score] : [100 - score, score];
    const replay = wholeReplay(batch, index, transcript.replay);
    const files = saveMatch(game, { ...transcript, replay }, detailsOf(batch, index, transcript), scores, path);
    for (const troubled of conduct)
      for (const [kind, times] of troublesIn(troubled))
        console.error(
          `${seated[troubled.seat]}: ${nameTrouble(kind, times)}\n${indent(describeTrouble(game, kind, troubled))}`,
        );
    const caution = scored && !kept && cautionAbout(batch, scored, transcript.record);
    if (caution) console.error(printable(`Match ${index + 1} was ${caution}.`));
    if (kept)
      console.error(
        printable(
          `This is the scored match, with the end of each log. For whole logs, play it afresh:\n  ${kept.again}`,
        ),
      );
    const asScored = scored && wentTheSameWay(scored, transcript.record);
    const difference = await compare?.(transcript);
    console.error(`Wrote ${printable(files.join(', '))}`);
    if (process.stderr.isTTY && isFile(path))
      console.error(
        printable(
          `To see it: ${commandLine('view', path, ...(difference?.at == null ? [] : ['--at', difference.at]))}`,
        ),
      );
    const print = path === STDOUT ? console.error : console.log;
    if (options.json)
      print(JSON.stringify({ game: game.id, seed, clock, bots: seated, scores, conduct, files, difference, asScored }));
    else print(`SCORE: ${scores.join(' ')}${difference ? `\n${formatDifference(game, difference)}` : ''}`);
  });
}

/** A fork has a file of its own, so that the match that it comes from can be forked again. */
function replayPath({ contest }: Game, { file, from }: PlayOptions): string {
  if (file !== undefined || from === undefined) return file ?? contest.replayFile;
  const path = `fork${extname(contest.replayFile)}`;
  if (resolve(path) === resolve(from)) throw new UsageError(`the new replay would overwrite ${from}; name one with -f`);
  return path;
}
