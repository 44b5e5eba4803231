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

/** What runs a program for one match: a new process, or a warm JVM. */
export interface ProgramHost {
  readonly process: RunningProcess;
  readonly folder: string;
  /** Nothing more is heard from the program. */
  stop(): void;
  /** After `stop`, once its folder is no longer needed. */
  release(): void;
}

export type HostStarter = (variables: Variables, listener: ProcessListener) => ProgramHost;

export function inNewProcess(codeHash: string): HostStarter {
  return (variables, listener) => {
    const { file, args, env } = launchOf(codeHash);
    const folder = copyToWorkFolder(builtFolder(codeHash));
    const process = new RunningProcess({ file, args, cwd: folder, env: { ...variables, ...env } }, listener);
    return {
      process,
      folder,
      stop: () => process.stop(),
      release() {
        removeWorkFolder(folder);
        if ('FAKETIME' in variables) tidyAfterFaketime(process.pid);
      },
    };
  };
}
