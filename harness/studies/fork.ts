// A fork is played as a supplied map, which is the planets at some moment of a match, with the fleets then in flight.

import { formatTick, tickOfMoment } from '../../analysis/time.ts';
import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import { isUnderWay, type Playback } from '../../sdk/games/playback.ts';
import { Positions } from '../../sdk/games/positions.ts';
import { formatOf } from '../../sdk/games/replays.ts';
import type { Pool } from '../execution/pool.ts';
import type { SuppliedMap } from '../model/batch.ts';
import type { ForkOptions, MatchOptions } from '../model/options.ts';
import { inTeamOrder } from '../replays/fork-command.ts';
import { beforeFork } from '../replays/match-view.ts';
import { openRecording, type Recording } from '../replays/recording.ts';
import { UsageError } from '../system/errors.ts';
import { type Lineup, prepareLineup } from './lineup.ts';

type Options = MatchOptions & ForkOptions;

export async function openSource({ from, at, map, match, results, onNotice }: Options): Promise<Recording> {
  if (from === undefined || at === undefined)
    throw new UsageError('--from and --at go together: a match, and a moment in it');
  if (map !== undefined) throw new UsageError('--from brings its own map; leave out --map');
  const source = await openRecording(from, { match, results });
  if (source.isScored === false) onNotice?.(`warning: ${source.view.caption}`);
  return source;
}

/** The first of the bots takes over the team whose first seat is `seat`. */
export async function prepareFork(
  pool: Pool,
  names: readonly string[],
  options: Options,
  { replay, view, name, details }: Recording,
  seat: number,
  seats?: number,
): Promise<Lineup> {
  const { playback } = view;
  const game = gameOf(playback);
  if (options.game !== undefined && options.game !== playback.game)
    throw new UsageError(`--from names a match of ${playback.game}, not of ${options.game}`);
  const tick = tickMeant(playback, options.at ?? 0);
  checkFleets(game, playback, tick);
  const lineup = await prepareLineup(pool, names, { ...options, game: playback.game }, seats);
  const program = lineup.bots.find(({ build }) => build.kind === 'program');
  if (program)
    throw new UsageError(
      `--from takes only SDK bots, since a program expects a game from its start; ${program.name} is a program`,
    );
  const { planets, ...position } = new Positions(game.rules, playback).at(tick);
  const map: SuppliedMap = {
    file: name,
    planets,
    fork: { ...position, seat, past: formatOf(replay).upTo(replay, tick), earlier: beforeFork(view, details, tick) },
  };
  return { ...lineup, maps: [map] };
}

/** The match's own bots, first team first. */
export function botsIn({ details }: Recording): string[] {
  if (details === undefined) throw new UsageError('that match was not played here, so name the bots that take over');
  return inTeamOrder(details.names);
}

/** The team that a bot of this name played for, if that tells. */
export function seatOf(bot: string, { view, seat }: Recording): number {
  const sides = new Set(view.playback.players.flatMap(({ name }, seat) => (name === bot ? [seat % 2] : [])));
  return sides.size === 1 ? [...sides][0] : seat;
}

/** The nearest tick. */
export function tickMeant(playback: Playback, moment: number): number {
  const { frames, endTick } = playback;
  const firstTick = frames[0].tick;
  const game = gameOf(playback);
  const tick = tickOfMoment(game, moment);
  // Times are printed in hundredths.
  const rounding = 0.005 / game.rules.tickLength;
  if (tick < Math.max(0, firstTick - rounding) || tick > endTick + rounding)
    throw new UsageError(
      `--at takes a moment from ${formatTick(game, firstTick)} to ${formatTick(game, endTick)} for that match`,
    );
  return Math.max(firstTick, Math.min(endTick, Math.round(tick)));
}

function checkFleets({ id, rules, pace }: Game, { flights, planets }: Playback, tick: number): void {
  const isOnTime = flights.every(
    (flight) =>
      flight.landTick === flight.launchTick + rules.route(planets[flight.from], planets[flight.to]).expected &&
      (pace.kind === 'clock' || !isUnderWay(flight, tick) || flight.landTick > tick),
  );
  if (!isOnTime)
    throw new UsageError(`the fleets in that match do not fly as those of ${id} do, so it cannot be played on`);
}
