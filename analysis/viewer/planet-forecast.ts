import { Outlook } from '../../sdk/forecast/outlook.ts';
import { boardAt, frameAt, type Playback, type Position } from '../../sdk/games/playback.ts';
import type { Rules } from '../../sdk/rules.ts';

export interface Holder {
  readonly owner: number;
  readonly ships: number;
}

export interface Arrival {
  readonly player: number;
  readonly ships: number;
  /** The last tick at which any of it can land. */
  readonly tick: number;
}

export interface ForecastRow {
  readonly tick: number;
  readonly forecast: Holder;
  readonly actual: Holder;
  /** The fleets that have landed in full since the row before. */
  readonly landed: readonly Arrival[];
}

export interface PlanetForecast {
  /** The fleets on their way. */
  readonly arrivals: readonly Arrival[];
  /** Who holds the planet once they have all landed, and from which tick. */
  readonly outcome: { readonly owner: number; readonly tick: number };
  /** For the present, and for each frame up to a little after the last landing. */
  readonly rows: readonly ForecastRow[];
  /** Fleets that left the planet, or reached it, in that time, and had not been launched yet. */
  readonly laterFleets: number;
}

const MIN_FRAMES = 20;
const FRAMES_AFTER_LANDINGS = 5;

/** A planet's forecast from one position, as a bot would get it, beside what the record says happened. */
export function planetForecast(rules: Rules, playback: Playback, position: Position, planet: number): PlanetForecast {
  const now = position.tick;
  const board = boardAt(rules, position);
  const timeline = Outlook.of(board).timeline(board.planets[planet]);
  const forecastAt = (tick: number): Holder => {
    const step = timeline.stepAt(tick);
    return { owner: timeline.owner(step), ships: Math.floor(timeline.ships(step, tick)) };
  };
  const arrivals = board.fleets
    .filter(({ to }) => to.id === planet)
    .map(({ player, ships, from, to, launchTick }) => {
      return { player, ships, tick: Math.max(now + 1, launchTick + board.route(from, to).latest) };
    });
  const landedTick = arrivals.reduce((last, { tick }) => Math.max(last, tick), now);
  const outcome = { owner: forecastAt(landedTick).owner, tick: landedTick };
  while (outcome.tick > now && forecastAt(outcome.tick - 1).owner === outcome.owner) outcome.tick--;

  const frame = frameAt(playback, now);
  const lastFrame = Math.max(frame + MIN_FRAMES, frameAt(playback, landedTick) + FRAMES_AFTER_LANDINGS);
  const moments = [
    { tick: now, ...position.planets[planet] },
    ...playback.frames
      .slice(frame + 1, lastFrame + 1)
      .map(({ tick, owners, ships }) => ({ tick, owner: owners[planet], ships: ships[planet] })),
  ];
  const rows = moments.map(({ tick, owner, ships }, row) => ({
    tick,
    forecast: forecastAt(tick),
    actual: { owner, ships: Math.floor(ships) },
    landed: arrivals.filter((arrival) => arrival.tick > moments[row - 1]?.tick && arrival.tick <= tick),
  }));
  const lastTick = rows[rows.length - 1].tick;
  const later = playback.flights.filter(
    ({ firstTick, from, to, launchTick, landTick, landings }) =>
      firstTick > now &&
      ((from === planet && launchTick < lastTick) || (to === planet && (landings[0]?.[0] ?? landTick) <= lastTick)),
  );
  return { arrivals, outcome, rows, laterFleets: later.length };
}
