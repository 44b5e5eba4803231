import type { Bot } from '../../sdk/bot.ts';
import type { Parameters, Values } from '../../sdk/parameters.ts';

export type ValuesByGame = Readonly<Record<string, Values>>;

interface Version {
  /** Of its files: the same sources give the same hash anywhere. */
  readonly codeHash: string;
  /** Chosen for its parameters, by `tune` or `--param`. */
  readonly values?: ValuesByGame;
  /** Of both. */
  readonly hash: string;
}

/** A TypeScript or JavaScript bot, bundled. Running `code` passes the bot to a free function named `provide`. */
export interface SdkBuild extends Version {
  readonly kind: 'sdk';
  readonly code: string;
  readonly sourceMap: string;
}

export interface StoredFile {
  readonly path: string;
  readonly base64: string;
  readonly executable: boolean;
}

/** Any other bot, as the files of a folder with a `run.sh` and perhaps a `compile.sh`. */
export interface ProgramBuild extends Version {
  readonly kind: 'program';
  /** The file that it came with to be started by, which `run.sh` starts if it is another. */
  readonly entry: string;
  readonly files: readonly StoredFile[];
  readonly game?: string;
  readonly parameters?: Parameters;
  /** Declared by a program that never reads a clock or sleeps. */
  readonly clock?: 'virtual';
  /** What was wrong with its scripts as saved, and would have stopped them on the judge. */
  readonly mended: readonly string[];
}

export type Build = SdkBuild | ProgramBuild;

/** A bot as the user named it, and frozen as it was when the command started. */
export interface NamedBot {
  readonly name: string;
  readonly build: Build;
}

/** A bot whose name asked for other values, which are not yet checked or part of its build. */
export interface Entry extends NamedBot {
  readonly params?: Values;
  /** Where its tuned values came from, if that is a file of the user's. */
  readonly tunedFile?: string;
  /** For the first bot of a team. */
  readonly team?: { readonly name: string; readonly partner?: Entry };
}

export const HASH_LENGTH = 12;

/** What a bot says of itself, which only running it can tell. */
export interface Declaration {
  readonly game?: string;
  readonly parameters?: Parameters;
  /** The values that it carries itself, as an imported built-in does. */
  readonly tuned?: Bot['tuned'];
}
