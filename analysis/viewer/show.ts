import type { Playback } from '../../sdk/games/playback.ts';

/** A line that a bot printed, or its note on a planet. */
export interface Remark {
  readonly tick: number;
  readonly seat: number;
  readonly text: string;
  /** A note stands until the bot's next one on that planet. */
  readonly planet?: number;
}

/** All that the viewer shows of one match. It is plain data. */
export interface Show {
  readonly playback: Playback;
  /** Where the match comes from. */
  readonly caption: string;
  /** In time order. */
  readonly remarks: readonly Remark[];
  /** The command that plays on from some moment, less its `--at`. */
  readonly forkCommand?: string;
  /** Opens paused at this tick, instead of playing from the start. */
  readonly openAt?: number;
  /** Whether the match is still being played. */
  readonly live?: boolean;
}

/** The two teams' names. Seats alternate between them. */
export const teamNames = (names: readonly string[]): string[] =>
  [0, 1].map((side) => names.filter((_, seat) => seat % 2 === side).join(' and '));

/** Keeps the end, since contests name bots by long paths that differ there. */
export function shortName(name: string, longest: number): string {
  const characters = [...name];
  return characters.length > longest ? `…${characters.slice(1 - longest).join('')}` : name;
}

export const titleOf = ({ playback }: Show): string =>
  teamNames(playback.players.map(({ name }) => name)).join(' against ');
