/** A program and its arguments, to be started with no shell in between. */
export interface Command {
  /** A name on the PATH, an absolute path, or a path that starts with `./` from the bot's folder. */
  readonly file: string;
  readonly args: readonly string[];
  /** Variables to set on top of all others. */
  readonly env: Readonly<Record<string, string>>;
}

/** The parts of `java OPTIONS -cp PATH MAIN ARGS`. */
export interface JavaCall {
  /** For the JVM, without the class path. */
  readonly options: readonly string[];
  /** Folders and jars, as the command gave them. Relative ones start from the bot's folder. */
  readonly classPath: readonly string[];
  readonly mainClass: string;
  readonly args: readonly string[];
}

/** How a built program is started in its folder. */
export interface Launch extends Command {
  /** Set if starting it does nothing but run one Java class. */
  readonly java?: JavaCall;
}
