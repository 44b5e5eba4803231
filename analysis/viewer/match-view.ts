import type { Playback } from '../../sdk/games/playback.ts';
import { shortNames } from '../short-names.ts';

/** The longest name that a page gives in full wherever it stands. */
export const MAX_NAME_LENGTH = 32;

/** A line that a bot printed, or its note on a planet. */
export interface LogLine {
  readonly tick: number;
  readonly seat: number;
  readonly text: string;
  /** A note stands until the bot's next one on that planet. */
  readonly planet?: number;
}

/** How to play on from some moment of a match. */
export interface ForkCommand {
  /** Less its `--at`. */
  readonly command: string;
  /** What the user may want to change in it. */
  readonly hint?: string;
}

/** All that the viewer shows of one match. It is plain data. */
export interface MatchView {
  readonly playback: Playback;
  /** Where the match comes from. */
  readonly caption: string;
  /** In time order. */
  readonly log: readonly LogLine[];
  readonly fork?: ForkCommand;
  /** Opens paused at this tick, instead of playing from the start. */
  readonly openAt?: number;
}

/** What a live page is sent last. Until then, each update is the whole match so far. */
export type LiveEnd = { readonly match: MatchView } | { readonly failure: string };

/** The two teams' names. Seats alternate between them. */
export const teamNames = (names: readonly string[]): string[] =>
  [0, 1].map((side) => names.filter((_, seat) => seat % 2 === side).join(' and '));

/** By seat. */
export const shortPlayerNames = ({ players }: Playback): string[] =>
  shortNames(
    players.map(({ name }) => name),
    MAX_NAME_LENGTH,
  );

export const titleOf = ({ playback }: MatchView): string => teamNames(shortPlayerNames(playback)).join(' against ');
