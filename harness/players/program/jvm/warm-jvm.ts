// One JVM that plays one bot's matches, one after another. The other end is host/Host.java.

import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder } from '../../../bots/programs/cache.ts';
import { launchOf } from '../../../bots/programs/launch.ts';
import type { JavaCall } from '../../../model/command.ts';
import { type ProcessListener, RunningProcess } from '../../../system/processes/process.ts';
import { copyContents, copyToWorkFolder, removeWorkFolder } from '../../../system/processes/work-folder.ts';
import type { Variables } from '../program-host.ts';
import { hostFolder } from './host-classes.ts';
import type { WarmPlan } from './warm-plan.ts';

/** Single bytes among the bot's output, as in Wire.java. */
const SIGNAL = { clean: 1, exited: 2, slow: 3, unfit: 4 };
const END_OF_MATCH = '\0';
/** The host itself gives the bot's threads half a second to end. */
const CLEAN_UP_MS = 2000;

export class WarmJvm {
  readonly process: RunningProcess;
  readonly folder: string;
  matches = 0;
  /** In this match: a reply took so long that a new JVM's might have been too late. */
  wasSlow = false;
  /** The bot has done something that would have gone otherwise in a new JVM. */
  isUnfit = false;
  private readonly codeHash: string;
  /** What the folder holds when it is clean, for a bot that can change that. */
  private listing: string | undefined;
  private listener: ProcessListener | undefined = undefined;
  private onCleanUp: ((isClean: boolean) => void) | undefined = undefined;
  private isGone = false;

  constructor(codeHash: string, plan: WarmPlan, optimises: boolean) {
    const { file, env, java } = launchOf(codeHash);
    const { options, args } = java as JavaCall;
    this.codeHash = codeHash;
    this.folder = copyToWorkFolder(builtFolder(codeHash));
    this.listing = plan.usesFiles ? listingOf(this.folder) : undefined;
    const words = [
      ...hostOptions(options, optimises),
      ...options,
      '-cp',
      hostFolder(),
      'swbench.Host',
      plan.file,
      ...args,
    ];
    this.process = new RunningProcess(
      { file, args: words, env, cwd: this.folder },
      {
        onStdout: (bytes) => this.hear(bytes),
        // A match with a fault is played again in a new JVM, and only such a match's log is kept.
        onStderr() {},
        onEnd: () => {
          this.isGone = true;
          this.noteExit();
          this.onCleanUp?.(false);
        },
      },
    );
  }

  get isAlive(): boolean {
    return !this.isGone;
  }

  begin(variables: Variables, slowMs: number, listener: ProcessListener): void {
    this.listener = listener;
    this.wasSlow = false;
    this.matches++;
    const entries = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
    this.process.write(`${[Math.ceil(slowMs), ...entries].join('\0')}\0\0`);
  }

  mute(): void {
    this.listener = undefined;
  }

  /** Ends the match. Resolves to whether the JVM is as good as new. */
  async cleanUp(): Promise<boolean> {
    if (this.isGone) return false;
    let timer: NodeJS.Timeout | undefined;
    const isClean = await new Promise<boolean>((resolve) => {
      this.onCleanUp = resolve;
      timer = setTimeout(resolve, CLEAN_UP_MS, false);
      this.process.write(END_OF_MATCH);
    });
    clearTimeout(timer);
    return isClean && this.restoreFolder();
  }

  discard(): void {
    this.isGone = true;
    this.process.stop();
    removeWorkFolder(this.folder);
  }

  private hear(bytes: Buffer): void {
    let start = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte > SIGNAL.unfit) continue;
      if (at > start) this.listener?.onStdout(bytes.subarray(start, at));
      start = at + 1;
      if (byte === SIGNAL.clean) this.onCleanUp?.(true);
      else if (byte === SIGNAL.exited) this.noteExit();
      else if (byte === SIGNAL.slow) this.wasSlow = true;
      else this.isUnfit = true;
    }
    if (start < bytes.length) this.listener?.onStdout(start === 0 ? bytes : bytes.subarray(start));
  }

  private noteExit(): void {
    this.listener?.onEnd({ kind: 'closed-output' });
  }

  private restoreFolder(): boolean {
    const { folder } = this;
    try {
      if (this.listing === undefined || this.listing === listingOf(folder)) return true;
      for (const name of readdirSync(folder))
        rmSync(join(folder, name), { recursive: true, maxRetries: 3, retryDelay: 5 });
      copyContents(builtFolder(this.codeHash), folder);
      this.listing = listingOf(folder);
      return true;
    } catch {
      // On Windows, a file that is still open cannot be removed.
      return false;
    }
  }
}

function listingOf(folder: string): string {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => {
      const { size, mtimeMs, mode } = statSync(join(folder, name));
      return `${name} ${size} ${mtimeMs} ${mode}`;
    })
    .join('\n');
}

/** Many of these JVMs run at once, so each keeps to one core and a small heap, unless the bot's own options say more. */
function hostOptions(own: readonly string[], optimises: boolean): string[] {
  return [
    '-XX:-UsePerfData',
    ...(own.some((option) => /^-XX:\+Use\w+GC$/.test(option)) ? [] : ['-XX:+UseSerialGC']),
    ...(own.some((option) => option.startsWith('-Xm')) ? [] : ['-Xms32m']),
    ...(optimises ? [] : ['-XX:TieredStopAtLevel=1']),
  ];
}
