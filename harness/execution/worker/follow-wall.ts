// Plays a match on a wall clock, as it is or sped up.

import type { Clock } from '../../model/batch.ts';
import { speedOf } from '../../model/clocks.ts';
import { unpausedMs } from '../../system/wall-clock.ts';
import type { Match } from './match.ts';

/** Frames are late by what their gap exceeds a usual bot's look, in game time, and a timer's slack, in wall time. */
const LOOK_MS = 20;
const TIMER_SLACK_MS = 3;
/** A match counts if late frames took up no more than this share of it. */
const MAX_LATE_SHARE = 0.05;
/** Starting up takes a program as long on a scaled clock, so the game runs at its true speed until they all have. */
const MAX_START_MS = 2000;

const frames = new Set<() => void>();
let ticker: NodeJS.Timeout | undefined;

/** One timer serves all of a worker's matches. */
function everyMillisecond(frame: () => void): () => void {
  frames.add(frame);
  ticker ??= setInterval(() => {
    for (const each of frames) each();
  }, 1);
  return () => {
    frames.delete(frame);
    if (frames.size > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  };
}

/** The game runs on, and lines are heard in the frame after they arrive, as on the judge. Resolves to whether it lagged. */
export function followWall(match: Match, clock: Exclude<Clock, 'virtual'>): Promise<boolean> {
  const { pace } = match.game;
  const frameMs = pace.kind === 'clock' ? pace.frameMs : 1;
  const { board } = match.referee;
  const firstTick = board.tick;
  const speed = speedOf(clock);
  let wallMs = unpausedMs();
  let gameMs = match.programs.length < match.game.seats ? undefined : 0;
  let lateMs = 0;
  match.step(firstTick);
  return new Promise((resolve, reject) => {
    const stop = everyMillisecond(() => {
      const now = unpausedMs();
      const gapMs = now - wallMs;
      wallMs = now;
      if (gameMs === undefined) gameMs = startingMs(match);
      else {
        const passedMs = gapMs * (gameMs > MAX_START_MS || haveStarted(match) ? speed : 1);
        gameMs += passedMs;
        lateMs += Math.max(0, passedMs - LOOK_MS - TIMER_SLACK_MS * speed);
        match.presentTick = firstTick + Math.floor(gameMs / frameMs);
      }
      if (gameMs === undefined) return;
      const tick = firstTick + Math.floor(gameMs / frameMs);
      if (tick < board.tick) return;
      match.step(tick);
      for (const program of match.programs) program.listen();
      match.step(tick + 1);
      if (!match.isDone()) return;
      stop();
      resolve(lateMs > MAX_LATE_SHARE * gameMs);
    });
    match.listener = { onNews() {}, onError: reject };
  });
}

const haveStarted = ({ programs }: Match): boolean => programs.every(({ startUp }) => startUp.isOver);

/**
 * An in-process bot has no start-up, which would be a free head start. So against one, the game waits for a program's
 * usual start, however long a busy machine makes that. A slow start costs all of its time. Undefined while it waits.
 */
function startingMs(match: Match): number | undefined {
  const slowMs = Math.max(...match.programs.map(({ startUp }) => startUp.slowMs()));
  return slowMs > 0 || haveStarted(match) ? slowMs : undefined;
}
