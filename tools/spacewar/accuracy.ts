import type { Board } from '../../sdk/board.ts';
import { Outlook } from '../../sdk/forecast/outlook.ts';
import type { Launch, Reading } from '../../sdk/games/spacewar/protocol.ts';
import type { Replay } from '../../sdk/games/spacewar/replay.ts';
import { FRAME_SECONDS } from '../../sdk/games/spacewar/rules.ts';
import { Tracker } from '../../sdk/games/spacewar/tracker.ts';

const EVERY_LINES = 3;
const AHEAD_LINES = 10;

export interface Miss {
  readonly ownerRight: boolean;
  readonly error: number;
}

interface Timed {
  readonly seconds: number;
}

/** Forecasts 10 PLANETS lines ahead from every third one, knowing only the lines so far, as a packed bot would. */
export function forecastMisses({ map, events }: Replay): Miss[] {
  const snapshots: (Timed & { index: number; readings: readonly Reading[] })[] = [];
  const launches: (Timed & Launch & { index: number })[] = [];
  events.forEach(({ seconds, message }, index) => {
    if (message.kind === 'planets') snapshots.push({ index, seconds, readings: message.readings });
    else launches.push({ index, seconds, ...message.launch });
  });

  const tracker = new Tracker(map);
  const { board } = tracker;
  const outlook = Outlook.of(board);
  const misses: Miss[] = [];
  let line = -1;
  for (const [index, { seconds, message }] of events.entries()) {
    if (message.kind === 'echo') {
      tracker.seeLaunch(message.launch, seconds);
      continue;
    }
    tracker.seePlanets(message.readings, seconds);
    const truth = snapshots[++line + AHEAD_LINES];
    if (line % EVERY_LINES !== 0 || truth === undefined) continue;
    const earlier = launches.filter((launch) => launch.index < index);
    const inside = launches.filter((launch) => launch.index > index && launch.index < truth.index);
    const tick = board.tick + Math.round((truth.seconds - seconds) / FRAME_SECONDS);
    for (const planet of board.planets) {
      const landsInside = (launch: Timed & Launch): boolean =>
        launch.to === planet.id && canLandBetween(board, launch, seconds, truth.seconds);
      if (!earlier.some(landsInside) || inside.some((launch) => launch.from === planet.id || landsInside(launch)))
        continue;
      const timeline = outlook.timeline(planet);
      const step = timeline.stepAt(tick);
      const { owner, ships } = truth.readings[planet.id];
      misses.push({ ownerRight: timeline.owner(step) === owner, error: Math.abs(timeline.ships(step, tick) - ships) });
    }
  }
  return misses;
}

function canLandBetween({ planets, rules }: Board, launch: Timed & Launch, start: number, end: number): boolean {
  const { earliest, latest } = rules.route(planets[launch.from], planets[launch.to]);
  return launch.seconds + latest * FRAME_SECONDS > start && launch.seconds + earliest * FRAME_SECONDS <= end;
}

/** The furthest that the clock read from growth is from a time stamp. The tracker is shown no stamps. */
export function worstClockErrorMs({ map, events }: Replay): number {
  const nominalGapSeconds = 0.1;
  const tracker = new Tracker(map);
  let wallSeconds = 0;
  let worst = 0;
  for (const { seconds, message } of events) {
    if (message.kind === 'echo') {
      tracker.seeLaunch(message.launch, wallSeconds + nominalGapSeconds / 2);
      continue;
    }
    wallSeconds += nominalGapSeconds;
    tracker.seePlanets(message.readings, wallSeconds);
    worst = Math.max(worst, Math.abs(tracker.clock.seconds - seconds));
  }
  return 1000 * worst;
}
