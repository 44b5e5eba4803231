// Windows. A job object holds a process and all that it starts, and ends them when its handle closes, which the system
// sees to even if this process is killed. Node has no call for that, so koffi makes the calls.

import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Child, ChildOptions, OutputListener } from './child.ts';
import { scratchFolder } from './reaper.ts';
import { usageByIdleTime } from './usage.ts';

const PIPE_BYTES = 2 ** 16;

let ownJob: Job | 'wanted' | undefined;

/**
 * A child joins its job a moment after it starts, and would be left behind by a kill in between. After this call it is
 * born in a job, with all else that this process starts. So the call is for a worker, never for a user's process.
 */
export function endChildrenWithThisProcess(): void {
  ownJob ??= 'wanted';
}

function joinOwnJob(): void {
  // The reaper must outlive this process, so it starts first.
  scratchFolder();
  ownJob = new Job();
  ownJob.add(process.pid);
}

export function startOnWindows(options: ChildOptions, stdout: OutputListener, stderr: OutputListener): Child {
  if (ownJob === 'wanted') joinOwnJob();
  const job = new Job();
  const env = { ...process.env, ...options.env };
  const child = spawn(options.file, options.args, { cwd: options.cwd, env, windowsHide: true });
  if (child.pid !== undefined) job.add(child.pid);
  // A program may stop reading whenever it likes.
  child.stdin.on('error', () => {});
  child.stdout.on('data', stdout.onBytes).on('end', stdout.onEnd).on('error', stdout.onEnd);
  child.stderr.on('data', stderr.onBytes).on('end', stderr.onEnd).on('error', stderr.onEnd);
  return {
    process: child,
    pipeBytes: PIPE_BYTES,
    write: (text) => void child.stdin.write(text),
    endInput: () => void child.stdin.end(),
    backlogBytes: () => (child.stdin.destroyed ? 0 : child.stdin.writableLength),
    readNow() {},
    usageAtStart: usageByIdleTime(0),
    isSlowToAsk: false,
    usage: () => usageByIdleTime(job.cpuMs()),
    activity: () => 'unknown',
    kill() {
      job.end();
      child.kill();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

// From winnt.h.
const BASIC_ACCOUNTING = { id: 1, bytes: 48, userTimeAt: 0, kernelTimeAt: 8 };
const EXTENDED_LIMITS = { id: 9, bytes: process.arch === 'ia32' ? 112 : 144, flagsAt: 16 };
const KILL_ON_JOB_CLOSE = 0x2000;
/** No dialog opens when a program crashes. */
const DIE_ON_UNHANDLED_EXCEPTION = 0x400;
const SET_QUOTA_AND_TERMINATE = 0x101;
const TIME_UNITS_PER_MS = 10_000;

type Calls = Record<keyof typeof SIGNATURES, (...args: unknown[]) => unknown>;

const SIGNATURES = {
  create: 'void* __stdcall CreateJobObjectW(void*, void*)',
  set: 'int __stdcall SetInformationJobObject(void*, int, void*, uint32_t)',
  query: 'int __stdcall QueryInformationJobObject(void*, int, void*, uint32_t, void*)',
  assign: 'int __stdcall AssignProcessToJobObject(void*, void*)',
  terminate: 'int __stdcall TerminateJobObject(void*, uint32_t)',
  openProcess: 'void* __stdcall OpenProcess(uint32_t, int, uint32_t)',
  close: 'int __stdcall CloseHandle(void*)',
};

let calls: Calls | undefined;

function kernel(): Calls {
  if (calls) return calls;
  const library = createRequire(import.meta.url)('koffi').load('kernel32.dll');
  calls = Object.fromEntries(Object.entries(SIGNATURES).map(([name, text]) => [name, library.func(text)])) as Calls;
  return calls;
}

class Job {
  private handle: unknown = kernel().create(null, null);

  constructor() {
    const limits = Buffer.alloc(EXTENDED_LIMITS.bytes);
    limits.writeUInt32LE(KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION, EXTENDED_LIMITS.flagsAt);
    kernel().set(this.handle, EXTENDED_LIMITS.id, limits, limits.length);
  }

  add(pid: number): void {
    const member = kernel().openProcess(SET_QUOTA_AND_TERMINATE, 0, pid);
    if (member === null) return;
    kernel().assign(this.handle, member);
    kernel().close(member);
  }

  cpuMs(): number {
    const { id, bytes, userTimeAt, kernelTimeAt } = BASIC_ACCOUNTING;
    const times = Buffer.alloc(bytes);
    if (this.handle !== null) kernel().query(this.handle, id, times, bytes, null);
    return Number(times.readBigInt64LE(userTimeAt) + times.readBigInt64LE(kernelTimeAt)) / TIME_UNITS_PER_MS;
  }

  end(): void {
    kernel().terminate(this.handle, 1);
    kernel().close(this.handle);
    this.handle = null;
  }
}
