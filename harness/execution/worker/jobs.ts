import { DEFAULT_GAME } from '../../../sdk/games/index.ts';
import { LOADING } from '../../../sdk/hosting/game-clock.ts';
import { type Batch, setupAt } from '../../model/batch.ts';
import type { SdkBuild } from '../../model/build.ts';
import { seedDecides } from '../../model/chance.ts';
import { programsIn } from '../../model/clocks.ts';
import type { PlayedRecord } from '../../model/runner.ts';
import type { Transcript } from '../../model/transcript.ts';
import { Log } from '../../players/log.ts';
import { threadsStopped } from '../../players/sdk/isolated-bot.ts';
import { Sandbox } from '../../players/sdk/sandbox.ts';
import { beginCall, beginMatch, rest } from '../../players/sdk/worker-status.ts';
import type { Answers, Chunk, Inspection, Job, ProgressMessage, Request } from '../messages.ts';
import { playFairly } from './fair-timing.ts';
import { type Conditions, Match } from './match.ts';
import { inTurn, playWithPrograms } from './play-with-programs.ts';

export async function answer({ id, job, crashes }: Request, batch: Batch): Promise<Answers[Job['kind']]> {
  const conditions = { job: id, crashes, isFinal: job.kind !== 'play' || job.alone };
  switch (job.kind) {
    case 'inspect':
      return crashes[0] ?? inspect(id, job.build);
    case 'play':
      return inTurn(batch, () => playChunk(batch, job, conditions));
    case 'transcribe':
      return transcribe(batch, job.index, { ...conditions, transcribed: true, untilTick: job.untilTick }, job.live);
  }
}

function inspect(job: number, build: SdkBuild): Inspection {
  const sandbox = new Sandbox(build, DEFAULT_GAME, 0, 0, new Log());
  beginMatch(job, 0);
  beginCall(0, LOADING);
  try {
    const { game, parameters = {}, tuned } = sandbox.load();
    return { game, parameters, tuned };
  } catch (error) {
    return { fault: sandbox.faultFor(error) };
  } finally {
    sandbox.close();
    rest();
  }
}

/** A match between SDK bots is over when this returns. One with programs in it has yet to be played. */
function begin(batch: Batch, index: number, conditions: Conditions): Match {
  const setUp = (timed: boolean): Match => new Match(batch, index, conditions, timed);
  const pairing = batch.pairings[setupAt(batch, index).pairing];
  return programsIn(batch, pairing).length > 0 ? setUp(true) : playFairly(setUp, pairing);
}

/** Stops before a match that the machine's load may have spoilt, unless that one was played alone. */
async function playChunk(
  batch: Batch,
  { first, count, alone }: Chunk,
  conditions: Conditions,
): Promise<Answers['play']> {
  const started = performance.now();
  let lines = '';
  let played = 0;
  let cores: number | undefined;
  for (; played < count; played++) {
    const stopping = threadsStopped();
    if (stopping) await stopping;
    let match = begin(batch, first + played, conditions);
    let load = match.isDone() ? undefined : await playWithPrograms(match);
    if (load?.needsReplay) {
      match = begin(batch, first + played, { ...conditions, isFinal: true });
      load = await playWithPrograms(match);
    }
    if (load?.inDoubt && !alone) break;
    cores = load?.cores;
    lines += `${JSON.stringify(recordOf(batch, match))}\n`;
  }
  return { lines, played, cores, tookMs: performance.now() - started };
}

function recordOf(batch: Batch, match: Match): PlayedRecord {
  const record = match.record();
  if (batch.scoresOnly || seedDecides(batch, record)) return record;
  return { ...record, kept: true, packed: match.pack().toString('base64') };
}

async function transcribe(batch: Batch, index: number, conditions: Conditions, live: boolean): Promise<Transcript> {
  await threadsStopped();
  const match = begin(batch, index, conditions);
  const stopReporting = live ? reportOn(match, conditions.job) : undefined;
  if (!match.isDone()) await playWithPrograms(match);
  stopReporting?.();
  return match.transcript();
}

const MIN_PAUSE_MS = 100;
/** Each message holds all of the match so far, so long ones come more rarely, and cost it at most this share of its time. */
const REPORTING_SHARE = 0.02;

function reportOn(match: Match, id: number): () => void {
  const report = (): void => {
    const started = performance.now();
    process.send?.({ id, progress: match.progress() } satisfies ProgressMessage);
    timer = setTimeout(report, Math.max(MIN_PAUSE_MS, (performance.now() - started) / REPORTING_SHARE));
  };
  let timer = setTimeout(report, MIN_PAUSE_MS);
  return () => clearTimeout(timer);
}
