import type { SdkBuild } from './build.ts';

export interface DebugRequest {
  readonly port: number;
  /** Where the bot's files are, unless it is a stored version. */
  readonly folder: string | undefined;
}

/** A build with what a worker must know about how to run it. None of that is stored, or changes a result. */
export interface SdkBuildToPlay extends SdkBuild {
  /** Whether it gets a thread of its own. */
  readonly isolated?: boolean;
  /** Waits for a debugger. */
  readonly debug?: DebugRequest;
}
