/** A TypeScript or JavaScript bot, bundled. Running `code` passes the bot to a free function named `provide`. */
export interface SdkBuild {
  readonly kind: 'sdk';
  /** Of its content: the same sources give the same hash anywhere. */
  readonly hash: string;
  readonly code: string;
  readonly sourceMap: string;
}

export type Build = SdkBuild;

/** A bot as the user named it, and frozen as it was when the command started. */
export interface Entrant {
  readonly name: string;
  readonly build: Build;
}

export const HASH_LENGTH = 12;
