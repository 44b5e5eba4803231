import { troublesIn } from '../../analysis/tally.ts';
import { indent, printable } from '../../analysis/terminal/style.ts';
import { describeTrouble, nameTrouble } from '../../analysis/terminal/troubles.ts';
import { teamNames } from '../../analysis/viewer/show.ts';
import { type Batch, fixtureAt, matchCount } from '../batch/batch.ts';
import { clockOf, gameOf } from '../batch/clocks.ts';
import { Pool } from '../batch/pool.ts';
import { prepareField } from '../batch/prepare.ts';
import type { MatchOptions } from '../cli/options.ts';
import { UsageError } from '../errors.ts';
import { STDOUT, saveMatch } from '../match-files.ts';
import { detailsAt, detailsOf } from '../replays/details.ts';
import { Store } from '../runs/store.ts';

export interface PlayOptions extends MatchOptions {
  readonly file?: string;
  readonly replay?: string;
  readonly run?: string;
  readonly match?: number;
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
    const batch =
      options.run === undefined ? await newBatch(pool, names, options) : storedBatch(options.run, names, options);
    const index = (options.match ?? 1) - 1;
    const game = gameOf(batch);
    const fixture = fixtureAt(batch, index);
    const pairing = batch.pairings[fixture.pairing];
    const seated = detailsAt(batch, index).names.map(printable);
    const clock = clockOf(batch, pairing);
    const teams = teamNames(seated);
    // The judge's stdout is its score alone, and scripts rely on that.
    console.error(
      `${teams.join(' against ')} in ${game.title}, seed ${fixture.seed}${clock === 'virtual' ? '' : `, on the ${clock} clock`}`,
    );

    const transcript = await pool.transcribe(batch, index);
    const { score, seat, conduct = [] } = transcript.record;
    const scores = seat === 0 ? [score, 100 - score] : [100 - score, score];
    const files = saveMatch(
      game,
      transcript,
      detailsOf(batch, index, transcript),
      scores,
      options.file ?? game.contest.replayFile,
    );
    for (const troubled of conduct)
      for (const [kind, times] of troublesIn(troubled))
        console.error(
          `${seated[troubled.seat]}: ${nameTrouble(kind, times)}\n${indent(describeTrouble(game, kind, troubled))}`,
        );
    console.error(`Wrote ${printable(files.join(', '))}`);
    if (options.json)
      console.log(JSON.stringify({ game: game.id, seed: fixture.seed, clock, bots: seated, scores, conduct, files }));
    else (options.file === STDOUT ? console.error : console.log)(`SCORE: ${scores.join(' ')}`);
  });
}

async function newBatch(pool: Pool, names: readonly string[], options: PlayOptions): Promise<Batch> {
  if (names.length !== 2 && names.length !== 4)
    throw new UsageError('play takes two bots, or four in a game with teams, or --run and --match');
  const field = await prepareField(pool, names, options, names.length);
  const pairing = names.length === 2 ? { ours: [0], theirs: [1] } : { ours: [0, 1], theirs: [2, 3] };
  return { ...field, pairings: [pairing], matchesEach: options.match ?? 1 };
}

function storedBatch(
  run: string,
  names: readonly string[],
  { match, results, game, seed, map, clock, timeLimit }: PlayOptions,
): Batch {
  if (names.length > 0 || [game, seed, map].some((option) => option !== undefined))
    throw new UsageError('--run brings its own bots, game, seed and maps; give only --match');
  const batch = new Store(results).batchOf(run);
  if (match === undefined || match > matchCount(batch))
    throw new UsageError(`--match takes a number from 1 to ${matchCount(batch)} for that run`);
  return { ...batch, clock: clock ?? batch.clock, timeLimitMs: timeLimit ?? batch.timeLimitMs };
}
