import { extname, resolve } from 'node:path';
import { troublesIn } from '../../../analysis/tally.ts';
import { indent, printable } from '../../../analysis/terminal/style.ts';
import { describeTrouble, nameTrouble } from '../../../analysis/terminal/troubles.ts';
import { teamNames } from '../../../analysis/viewer/match-view.ts';
import type { Game } from '../../../sdk/games/game.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import { Pool } from '../../execution/pool.ts';
import { type Batch, matchCount, setupAt } from '../../model/batch.ts';
import { clockOf } from '../../model/clocks.ts';
import type { ForkOptions, MatchOptions } from '../../model/options.ts';
import { isFork } from '../../model/options.ts';
import { detailsAt, detailsOf } from '../../replays/details.ts';
import { wholeReplay } from '../../replays/match-view.ts';
import { batchOf, Store } from '../../store/store.ts';
import { formatDifference, prepareDifference } from '../../studies/difference.ts';
import { checkOptions, prepareLineup } from '../../studies/lineup.ts';
import { UsageError } from '../../system/errors.ts';
import { isFile } from '../../system/files.ts';
import { commandLine } from '../../system/shell.ts';
import { refuseToLose, STDOUT, saveMatch } from '../match-files.ts';
import { notify } from '../notify.ts';

export interface PlayOptions extends MatchOptions, ForkOptions {
  readonly file?: string;
  readonly replay?: string;
  readonly run?: string;
  readonly diff?: string;
  readonly watch?: boolean;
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
    const { run, diff, results } = options;
    const batch =
      run === undefined
        ? await newBatch(pool, names, { ...options, onNotice: notify })
        : storedBatch(run, names, options);
    const index = isFork(options) ? 0 : (options.match ?? 1) - 1;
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

    const transcript = options.watch
      ? await (await import('../browser/watch.ts')).playLive(pool, batch, index, { opensBrowser: !options.n, results })
      : await pool.transcribe(batch, index);
    const { score, seat, conduct = [] } = transcript.record;
    const scores = seat === 0 ? [score, 100 - score] : [100 - score, score];
    const replay = wholeReplay(batch, index, transcript.replay);
    const files = saveMatch(game, { ...transcript, replay }, detailsOf(batch, index, transcript), scores, path);
    for (const troubled of conduct)
      for (const [kind, times] of troublesIn(troubled))
        console.error(
          `${seated[troubled.seat]}: ${nameTrouble(kind, times)}\n${indent(describeTrouble(game, kind, troubled))}`,
        );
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
      print(JSON.stringify({ game: game.id, seed, clock, bots: seated, scores, conduct, files, difference }));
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

async function newBatch(pool: Pool, named: readonly string[], options: PlayOptions): Promise<Batch> {
  const fork = isFork(options) ? await import('../../studies/fork.ts') : undefined;
  const source = await fork?.openSource(options);
  const names = fork && source && named.length === 0 ? fork.botsIn(source) : named;
  if (names.length !== 2 && names.length !== 4)
    throw new UsageError('play takes two bots, or four in a game with teams, or --run and --match');
  const lineup = await (fork && source
    ? fork.prepareFork(pool, names, options, source, 0, names.length)
    : prepareLineup(pool, names, options, names.length));
  const pairing = names.length === 2 ? { ours: [0], theirs: [1] } : { ours: [0, 1], theirs: [2, 3] };
  return { ...lineup, pairings: [pairing], matchesEach: options.match ?? 1 };
}

function storedBatch(run: string, names: readonly string[], options: PlayOptions): Batch {
  const { match, results, game, seed, map, param, from, at, clock, timeLimit } = options;
  if (names.length > 0 || [game, seed, map, param, from, at].some((option) => option !== undefined))
    throw new UsageError('--run brings its own bots, values, game, seed and maps; give only --match');
  const batch = batchOf(new Store(results).open(run).withMatches());
  checkOptions(gameOf(batch), options);
  if (match === undefined || match > matchCount(batch))
    throw new UsageError(`--match takes a number from 1 to ${matchCount(batch)} for that run`);
  return { ...batch, clock: clock ?? batch.clock, timeLimitMs: timeLimit ?? batch.timeLimitMs };
}
