import type { Batch } from '../batch/batch.ts';
import type { Answers, Casualty, Inspection, Job, Transcript } from '../batch/messages.ts';
import type { SdkBuild } from '../bots/build.ts';
import { playFairly } from './fair-timing.ts';
import { Log } from './log.ts';
import { Match } from './match.ts';
import { Sandbox } from './sandbox.ts';
import { beginCall, beginMatch, LOADING } from './vitals.ts';

export function answer(job: Job, batch: Batch, casualties: readonly Casualty[]): Answers[Job['kind']] {
  switch (job.kind) {
    case 'inspect':
      return casualties[0] ?? inspect(job.build);
    case 'play':
      return playChunk(batch, job.first, job.count, casualties);
    case 'transcribe':
      return transcribe(batch, job.index, casualties);
  }
}

function inspect(build: SdkBuild): Inspection {
  const sandbox = new Sandbox(build, 0, 0, new Log());
  beginMatch(0);
  beginCall(0, LOADING);
  try {
    return { game: sandbox.load().game };
  } catch (error) {
    return { fault: sandbox.faultFor(error) };
  }
}

function playChunk(batch: Batch, first: number, count: number, casualties: readonly Casualty[]): Answers['play'] {
  const started = performance.now();
  let lines = '';
  for (let index = first; index < first + count; index++)
    lines += `${JSON.stringify(playFairly((timed) => new Match(batch, index, { casualties, timed })).record())}\n`;
  return { lines, tookMs: performance.now() - started };
}

function transcribe(batch: Batch, index: number, casualties: readonly Casualty[]): Transcript {
  return playFairly((timed) => new Match(batch, index, { casualties, timed, transcribed: true })).transcript();
}
