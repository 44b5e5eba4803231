// A fork is played as a supplied map, which is the planets at some moment of a match, with the fleets then in flight.

import { formatTick, tickOfMoment } from '../../analysis/time.ts';
import { best } from '../../sdk/choose.ts';
import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { type Playback, positionAt } from '../../sdk/games/playback.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import type { Pool } from '../execution/pool.ts';
import type { SuppliedMap } from '../model/batch.ts';
import type { ForkOptions, MatchOptions } from '../model/options.ts';
import { openRecording, type Recording } from '../replays/recording.ts';
import { UsageError } from '../system/errors.ts';
import { type Lineup, prepareLineup } from './lineup.ts';

type Options = MatchOptions & ForkOptions;

export function openSource({ from, at, map, match, results }: Options): Promise<Recording> {
  if (from === undefined || at === undefined)
    throw new UsageError('--from and --at go together: a match, and a moment in it');
  if (map !== undefined) throw new UsageError('--from brings its own map; leave out --map');
  return openRecording(from, { match, results });
}

/** The first of the bots takes over the team whose first seat is `seat`. */
export async function prepareFork(
  pool: Pool,
  names: readonly string[],
  options: Options,
  { replay, show, name }: Recording,
  seat: number,
  seats?: number,
): Promise<Lineup> {
  const { playback } = show;
  if (options.game !== undefined && options.game !== playback.game)
    throw new UsageError(`--from names a match of ${playback.game}, not of ${options.game}`);
  const frame = frameMeant(playback, options.at ?? 0);
  checkFleets(gameOf(playback), playback, frame);
  const lineup = await prepareLineup(pool, names, { ...options, game: playback.game }, seats);
  const program = lineup.bots.find(({ build }) => build.kind === 'program');
  if (program)
    throw new UsageError(
      `--from takes only SDK bots, since a program expects a game from its start; ${program.name} is a program`,
    );
  const { planets, ...position } = positionAt(playback, frame);
  const map: SuppliedMap = {
    file: name,
    planets,
    fork: { ...position, seat, past: formatOf(replay).upTo(replay, frame) },
  };
  return { ...lineup, maps: [map] };
}

/** The match's own bots, first team first. */
export function botsIn({ show, hasBots }: Recording): string[] {
  if (!hasBots) throw new UsageError('that match was not played here, so name the bots that take over');
  return [0, 2, 1, 3].flatMap((seat) => show.playback.players[seat]?.name ?? []);
}

/** The team that a bot of this name played for, if that tells. */
export function seatOf(bot: string, { show, seat }: Recording): number {
  const sides = new Set(show.playback.players.flatMap(({ name }, seat) => (name === bot ? [seat % 2] : [])));
  return sides.size === 1 ? [...sides][0] : seat;
}

/** The nearest recorded frame. */
export function frameMeant(playback: Playback, moment: number): number {
  const { frames, endTick } = playback;
  const game = gameOf(playback);
  const tick = tickOfMoment(game, moment);
  if (tick < 0 || tick > endTick + 0.005 / game.rules.tickLength)
    throw new UsageError(
      `--at takes a moment from ${formatTick(game, 0)} to ${formatTick(game, endTick)} for that match`,
    );
  return best([...frames.keys()], (frame) => -Math.abs(frames[frame].tick - tick)) ?? 0;
}

function checkFleets({ id, rules, pace }: Game, { flights, planets, frames }: Playback, frame: number): void {
  const isOnTime = flights.every(
    ({ from, to, launchTick, landTick, endFrame }) =>
      landTick === launchTick + rules.route(planets[from], planets[to]).expected &&
      (pace.kind === 'clock' || endFrame <= frame || landTick > frames[frame].tick),
  );
  if (!isOnTime)
    throw new UsageError(`the fleets in that match do not fly as those of ${id} do, so it cannot be played on`);
}
