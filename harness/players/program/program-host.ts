import { builtFolder } from '../../bots/programs/cache.ts';
import { launchOf } from '../../bots/programs/launch.ts';
import type { Clock } from '../../model/batch.ts';
import { isScaled, speedOf } from '../../model/clocks.ts';
import { tidyAfterFaketime } from '../../system/processes/faketime-files.ts';
import { type ProcessListener, RunningProcess } from '../../system/processes/process.ts';
import { copyToWorkFolder, removeWorkFolder } from '../../system/processes/work-folder.ts';
import { faketimeEnvironment } from './faketime.ts';

export type Variables = Readonly<Record<string, string>>;

export const clockVariables = (clock: Clock): Variables => (isScaled(clock) ? faketimeEnvironment(speedOf(clock)) : {});

/** How a program did in a match. */
export interface Showing {
  readonly hadFault: boolean;
  /** It ran out of time, or was charged for it. */
  readonly wasLate: boolean;
  readonly cpuMs: number;
  readonly slowestReplyMs: number | undefined;
}

/** What runs a program for one match: a new process, or a warm JVM. */
export interface ProgramHost {
  readonly process: RunningProcess;
  readonly folder: string;
  readonly isWarm: boolean;
  /** Nothing more is heard from the program. */
  stop(): void;
  /** After `stop`, once its folder is no longer needed. False if the match must be played again in new processes. */
  release(showing?: Showing): Promise<boolean>;
}

export type HostStarter = (variables: Variables, listener: ProcessListener) => ProgramHost;

export function inNewProcess(codeHash: string, onShowing?: (showing: Showing) => void): HostStarter {
  return (variables, listener) => {
    const { file, args, env } = launchOf(codeHash);
    const folder = copyToWorkFolder(builtFolder(codeHash));
    const process = new RunningProcess({ file, args, cwd: folder, env: { ...variables, ...env } }, listener);
    return {
      process,
      folder,
      isWarm: false,
      stop: () => process.stop(),
      async release(showing) {
        removeWorkFolder(folder);
        if ('FAKETIME' in variables) tidyAfterFaketime(process.pid);
        if (showing) onShowing?.(showing);
        return true;
      },
    };
  };
}
