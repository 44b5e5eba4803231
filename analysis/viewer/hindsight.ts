import { Outlook } from '../../sdk/forecast/outlook.ts';
import { boardAt, frameAt, type Playback, positionAt } from '../../sdk/games/playback.ts';
import type { Rules } from '../../sdk/rules.ts';

export interface Holder {
  readonly owner: number;
  readonly ships: number;
}

export interface Outcome {
  readonly tick: number;
  readonly forecast: Holder;
  readonly actual: Holder;
  /** The fleets, known at the time, that have landed in full since the frame before. */
  readonly landed: readonly { readonly player: number; readonly ships: number }[];
}

export interface Hindsight {
  /** One for each frame, from the present to a little after the last known landing. */
  readonly outcomes: readonly Outcome[];
  /** Fleets that left the planet, or reached it, in that time, and had not been launched yet. */
  readonly laterFleets: number;
}

const LEAST_FRAMES = 20;
const FRAMES_AFTER_LANDINGS = 5;

/** A planet's forecast from one frame, as a bot would get it, beside what the record says happened. */
export function hindsight(rules: Rules, playback: Playback, frame: number, planet: number): Hindsight {
  const board = boardAt(rules, positionAt(playback, frame));
  const timeline = Outlook.of(board).timeline(board.planets[planet]);
  const arrivals = board.fleets
    .filter(({ to }) => to.id === planet)
    .map(({ player, ships, from, to, launchTick }) => {
      const lastTick = Math.max(board.tick + 1, launchTick + board.route(from, to).latest);
      return { player, ships, frame: frameAt(playback, lastTick - 1) + 1 };
    });
  const end = arrivals.reduce((last, each) => Math.max(last, each.frame + FRAMES_AFTER_LANDINGS), frame + LEAST_FRAMES);
  const outcomes = playback.frames.slice(frame, end + 1).map(({ tick, owners, ships }, ahead) => {
    const step = timeline.stepAt(tick);
    return {
      tick,
      forecast: { owner: timeline.owner(step), ships: Math.floor(timeline.ships(step, tick)) },
      actual: { owner: owners[planet], ships: Math.floor(ships[planet]) },
      landed: arrivals.filter((arrival) => arrival.frame === frame + ahead),
    };
  });
  const lastTick = outcomes[outcomes.length - 1].tick;
  const later = playback.flights.filter(
    ({ firstFrame, from, to, launchTick, landTick }) =>
      firstFrame > frame && ((from === planet && launchTick < lastTick) || (to === planet && landTick <= lastTick)),
  );
  return { outcomes, laterFleets: later.length };
}
