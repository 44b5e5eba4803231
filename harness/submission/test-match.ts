import type { Conduct } from '../../analysis/record.ts';
import { counted, indent, paint, printable } from '../../analysis/terminal/style.ts';
import { describeTrouble } from '../../analysis/terminal/troubles.ts';
import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { builtIn } from '../bots/locate.ts';
import type { Pool } from '../execution/pool.ts';
import type { Batch } from '../model/batch.ts';
import type { Entry } from '../model/build.ts';
import { clockOf } from '../model/clocks.ts';
import type { MatchOptions } from '../model/options.ts';
import type { ProgramIo } from '../model/transcript.ts';
import { enterBots } from '../studies/enter-bots.ts';
import { lineupOf } from '../studies/lineup.ts';

/** On a wall clock, the opening shows all that a test match looks for. */
const WALL_CLOCK_TEST_MS = 5000;
/** In real time, start-up is game time. */
const SLOW_START_MS = 500;

export interface Finding {
  /** A problem would cost the bot games on the judge. A warning may. */
  readonly level: 'problem' | 'warning';
  readonly text: string;
}

export interface TestMatch {
  readonly game: Game;
  /** The bot's, with any values that were chosen for it. */
  readonly name: string;
  /** What was played, and how it went. */
  readonly account: string;
  /** Whether it had a fault, or gave only orders that were ignored. */
  readonly failed: boolean;
  readonly findings: readonly Finding[];
}

/** Builds a bot and plays it once against `sample`, to see whether the judge would understand it. */
export async function playTestMatch(pool: Pool, bot: Entry, options: MatchOptions): Promise<TestMatch> {
  const [sample] = await enterBots([builtIn('sample')]);
  const lineup = await lineupOf(pool, [bot, sample], { ...options, seed: options.seed ?? 1, matches: 1 });
  const batch: Batch = { ...lineup, pairings: [{ ours: [0], theirs: [1] }], matchesEach: 1 };
  const game = gameOf(batch);
  const isShort = game.pace.kind === 'clock' && clockOf(batch, batch.pairings[0]) !== 'virtual';
  const untilTick =
    game.pace.kind === 'clock' && isShort ? Math.round(WALL_CLOCK_TEST_MS / game.pace.frameMs) : undefined;
  const transcript = await pool.transcribe(batch, 0, untilTick);

  const { io } = transcript.seats[0];
  const launches = transcript.launches.filter(({ seat }) => seat === 0).length;
  const extent = isShort ? `the first ${WALL_CLOCK_TEST_MS / 1000} s of a match` : 'a match';
  const outcome = `${counted(launches, 'fleet')} sent${isShort ? '' : `, score ${transcript.record.score}`}`;
  const account = `played ${extent} against sample ${io ? 'over pipes' : 'in process'} (${outcome})`;
  const conduct = transcript.record.conduct?.find(({ seat }) => seat === 0);
  const failed = conduct?.fault !== undefined || (launches === 0 && conduct?.badOrders !== undefined);
  return { game, name: lineup.bots[0].name, account, failed, findings: findingsIn(game, conduct, launches, io) };
}

function findingsIn(game: Game, conduct: Conduct | undefined, launches: number, io: ProgramIo | undefined): Finding[] {
  const findings: Finding[] = [];
  const find = (level: Finding['level'], text: string): unknown => findings.push({ level, text });
  if (conduct?.fault) find('problem', describeTrouble(game, conduct.fault.kind, conduct));
  if (conduct?.slowCalls)
    find('warning', `${conduct.slowCalls} of its thoughts took so long that they cost it game time.`);
  // A few are natural: a planet may fall between a bot's look and its order.
  for (const { count, example } of io?.ignored ?? (conduct?.badOrders ? [conduct.badOrders] : []))
    find(count > launches / 10 ? 'problem' : 'warning', `${example} (${count === 1 ? 'once' : `${count} like it`}).`);
  if (launches === 0 && !conduct?.fault) find('warning', 'It sent no ships.');
  if (io === undefined) return findings;

  const { firstLineMs = 0, stderrCharacters } = io;
  if (game.pace.kind === 'clock' && firstLineMs > SLOW_START_MS && !conduct?.fault)
    find(
      'warning',
      `Slow start: its first line came after ${Math.round(firstLineMs)} ms, and the game does not wait for it.`,
    );
  const { stderrBlocksAtBytes = Number.POSITIVE_INFINITY } = game.contest;
  if (stderrCharacters > stderrBlocksAtBytes)
    find(
      'problem',
      `It wrote ${stderrCharacters >> 10} KB to stderr. The real engine never reads that, so the bot would block at ${stderrBlocksAtBytes >> 10} KB.`,
    );
  return findings;
}

export function formatFindings(findings: readonly Finding[]): string[] {
  return findings.map(
    ({ level, text }) =>
      `${paint(level === 'problem' ? 'red' : 'yellow', level)}: ${indent(printable(text)).trimStart()}`,
  );
}
