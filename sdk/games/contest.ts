/** How a contest runs its bots, and wants them handed in. */
export interface Contest {
  /** The program that the judge starts in a bot's folder. */
  readonly executable: string;
  /** The class that it starts with `java` instead, if the folder has it. */
  readonly javaClass?: string;
  /** The line with which a program ends each answer, for messages. */
  readonly endOfAnswer: string;
  /** Whether a CR alone ends a program's line, as it does for a judge that reads with Java's `readLine`. */
  readonly crEndsLine: boolean;
  /** The judge writes to a bot with a blocking call, and hangs once this much lies unread. */
  readonly stdinBlocksAtBytes: number;
  /** Set if the judge never reads a bot's stderr, so that the pipe fills. */
  readonly stderrBlocksAtBytes?: number;
  /** A zip with `compile.sh` and the executable at its root, or a folder of Java source with this name. */
  readonly submission: { readonly kind: 'zip' } | { readonly kind: 'java-folder'; readonly name: string };
  /** Set if the contest is a course that a bot passes or fails. */
  readonly passRule?: PassRule;
  /** What the contest asks for besides the bot. */
  readonly reminder: string;
  /** The folder of `bots/starters` whose programs speak its protocol. */
  readonly starters: string;
  /** The usual name of the judge's record of a match. */
  readonly replayFile: string;
}

export interface PassRule {
  /** The built-in bots that a submission meets, for so many rounds each. */
  readonly opponents: readonly string[];
  readonly rounds: number;
  /** The total that passes, at 100 points a round. */
  readonly points: number;
  /** The opponents that were never published, so that ours only stand in for them. */
  readonly standIns: readonly string[];
}

/** The text of each file, by its path with forward slashes. A binary file has an empty text. */
export type SubmittedFiles = ReadonlyMap<string, string>;

/** What a contest refuses. It is kept out of `Game`, so that packed bots do not carry it. */
export interface SubmissionRules {
  /** The ids of the contest's games. */
  readonly games: readonly string[];
  /** Each as "file:line: cause", or "file: cause". */
  breachesIn(files: SubmittedFiles): string[];
  /** Set if the engines run bots that the contest would not take as an entry. */
  readonly localPlayNote?: string;
}
