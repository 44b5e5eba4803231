/** How a contest runs its bots, and wants them handed in. */
export interface Contest {
  /** The program that the judge starts in a bot's folder. */
  readonly executable: string;
  /** The class that it starts with `java` instead, if the folder has it. */
  readonly javaClass?: string;
  /** The line with which a program ends each answer, for messages. */
  readonly endOfAnswer: string;
  /** Set if the judge never reads a bot's stderr, so that the pipe fills. */
  readonly stderrBlocksAtBytes?: number;
  /** A zip with `compile.sh` and the executable at its root, or a folder of Java source with this name. */
  readonly submission: { readonly kind: 'zip' } | { readonly kind: 'java-folder'; readonly name: string };
  /** What the contest asks for besides the bot. */
  readonly reminder: string;
  /** The folder of `bots/starters` whose programs speak its protocol. */
  readonly starters: string;
  /** The usual name of the judge's record of a match. */
  readonly replayFile: string;
}
