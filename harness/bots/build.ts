/** A TypeScript or JavaScript bot, bundled. Running `code` passes the bot to a free function named `provide`. */
export interface SdkBuild {
  readonly kind: 'sdk';
  /** Of its content: the same sources give the same hash anywhere. */
  readonly hash: string;
  readonly code: string;
  readonly sourceMap: string;
}

export interface StoredFile {
  readonly path: string;
  readonly base64: string;
  readonly executable: boolean;
}

/** Any other bot, as the files of a folder with a `run.sh` and perhaps a `compile.sh`. */
export interface ProgramBuild {
  readonly kind: 'program';
  readonly hash: string;
  readonly files: readonly StoredFile[];
  readonly game?: string;
  /** Declared by a program that never reads a clock or sleeps. */
  readonly clock?: 'virtual';
  /** What was wrong with its scripts as saved, and would have stopped them on the judge. */
  readonly mended: readonly string[];
}

export type Build = SdkBuild | ProgramBuild;

/** A bot as the user named it, and frozen as it was when the command started. */
export interface Entrant {
  readonly name: string;
  readonly build: Build;
}

export const HASH_LENGTH = 12;
