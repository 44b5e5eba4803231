// The two ways to play a match that has programs in it.

import type { Clock } from '../../model/batch.ts';
import { speedOf } from '../../model/clocks.ts';
import type { Match } from './match.ts';

export interface Load {
  /** Whether the machine's load may have spoilt the result. */
  readonly inDoubt: boolean;
  /** On a wall clock, the cores that the programs kept busy. */
  readonly cores?: number;
}

export async function playWithPrograms(match: Match): Promise<Load> {
  try {
    if (match.clock === 'virtual') {
      await waitForEach(match);
      return { inDoubt: match.programs.some((program) => program.timedOut()) };
    }
    const started = performance.now();
    const inDoubt = await followWall(match, match.clock);
    const cpuMs = match.programs.reduce((sum, program) => sum + program.cpuMs(), 0);
    return { inDoubt, cores: cpuMs / (performance.now() - started) };
  } finally {
    match.finish();
  }
}

/** The game moves on whenever the program that is due has answered. */
function waitForEach(match: Match): Promise<void> {
  return new Promise((resolve, reject) => {
    const step = (): void => {
      match.step(Number.POSITIVE_INFINITY);
      if (match.isDone()) resolve();
    };
    match.listener = { onNews: step, onError: reject };
    step();
  });
}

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
function followWall(match: Match, clock: Exclude<Clock, 'virtual'>): Promise<boolean> {
  const { pace } = match.game;
  const frameMs = pace.kind === 'clock' ? pace.frameMs : 1;
  const { board } = match.referee;
  const firstTick = board.tick;
  const speed = speedOf(clock);
  let wallMs = performance.now();
  let gameMs = 0;
  let lateMs = 0;
  match.step(firstTick);
  return new Promise((resolve, reject) => {
    const stop = everyMillisecond(() => {
      const hasStarted =
        gameMs > MAX_START_MS || match.programs.every((program) => program.startUp.firstLineMs !== undefined);
      const now = performance.now();
      const passedMs = (now - wallMs) * (hasStarted ? speed : 1);
      wallMs = now;
      gameMs += passedMs;
      lateMs += Math.max(0, passedMs - LOOK_MS - TIMER_SLACK_MS * speed);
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
