import type { Game } from '../../../sdk/games/game.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import { frameAt, type Playback, type Position } from '../../../sdk/games/playback.ts';
import { type OwnerChange, Positions } from '../../../sdk/games/positions.ts';
import { NEUTRAL } from '../../../sdk/rules.ts';
import { type History, historyOf } from '../history.ts';
import { type LogLine, type MatchView, shortPlayerNames } from '../match-view.ts';
import { COLOUR_NAMES } from '../palette.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
const TURNS_PER_SECOND = 15;
/** A live match comes in bursts, and plays smoothly only a little behind them. */
const MAX_LIVE_LAG_MS = 250;

/** One part of the page. */
export interface Panel {
  readonly element: HTMLElement;
  /** Called first, and again whenever a live match has grown. */
  load?(): void;
  draw(): void;
  close?(): void;
}

/** A match, and where the user is in it. */
export class ViewerState {
  readonly game: Game;
  match!: MatchView;
  /** By seat, shortened. */
  names: readonly string[] = [];
  history!: History;
  ownerChanges: readonly OwnerChange[] = [];
  /** Between whole ticks while it plays. */
  tick = 0;
  /** At the last whole tick, with every launch up to it. */
  position!: Position;
  playing = false;
  /** Whether the match is still being played. */
  live: boolean;
  /** Whether it keeps up with a live match, until the user pauses or goes elsewhere. */
  following: boolean;
  speed = 1;
  selected: number | undefined = undefined;
  onChange = (): void => {};
  private positions!: Positions;
  /** By planet, and then by seat. */
  private notes = new Map<number, LogLine[][]>();

  constructor(match: MatchView, live: boolean) {
    this.game = gameOf(match.playback);
    this.live = this.following = live;
    this.tick = live ? match.playback.endTick : (match.openAt ?? 0);
    this.playing = live || (match.openAt === undefined && !matchMedia('(prefers-reduced-motion: reduce)').matches);
    this.load(match);
  }

  get playback(): Playback {
    return this.match.playback;
  }

  get frame(): number {
    return frameAt(this.playback, this.tick);
  }

  get atEnd(): boolean {
    return this.tick >= this.playback.endTick;
  }

  /** How long a tick lasts on the screen at 1×. */
  get tickMs(): number {
    const { pace } = this.game;
    return pace.kind === 'clock' ? pace.frameMs : 1000 / TURNS_PER_SECOND;
  }

  load(match: MatchView): void {
    this.match = match;
    this.names = shortPlayerNames(match.playback);
    this.history = historyOf(this.game.rules, match.playback);
    this.positions = new Positions(this.game.rules, match.playback);
    this.ownerChanges = this.positions.ownerChanges();
    this.notes = new Map();
    for (const line of match.log) {
      if (line.planet === undefined) continue;
      const bySeat = this.notes.get(line.planet) ?? match.playback.players.map(() => []);
      this.notes.set(line.planet, bySeat);
      bySeat[line.seat].push(line);
    }
    this.seek(this.tick);
  }

  /** With its colour, where two players have the same name. */
  nameOf(player: number): string {
    if (player === NEUTRAL) return 'neutral';
    const name = this.names[player - 1];
    return this.names.filter((each) => each === name).length > 1 ? `${name} (${COLOUR_NAMES[player]})` : name;
  }

  /** The notes that stand on a planet now. */
  notesOn(planet: number): LogLine[] {
    const latest = this.notes.get(planet)?.map((notes) => notes.findLast(({ tick }) => tick <= this.tick)) ?? [];
    return latest.filter((note): note is LogLine => Boolean(note?.text));
  }

  pauseAt(tick: number): void {
    this.playing = this.following = false;
    this.seek(Math.floor(tick));
  }

  pauseAtFrame(frame: number): void {
    const { frames, endTick } = this.playback;
    this.pauseAt(frame >= frames.length ? endTick : frames[Math.max(0, frame)].tick);
  }

  /** From between two frames, the first step back is to the earlier one. */
  step(frames: number): void {
    const isBetween = this.position.tick > this.playback.frames[this.frame].tick;
    this.pauseAtFrame(this.frame + frames + (frames < 0 && isBetween ? 1 : 0));
  }

  /** Goes to the previous or the next moment at which a planet changes hands. */
  jumpToCapture(direction: -1 | 1): void {
    const { ownerChanges, position } = this;
    const change =
      direction < 0
        ? ownerChanges.findLast(({ tick }) => tick < position.tick)
        : ownerChanges.find(({ tick }) => tick > position.tick);
    if (change) this.pauseAt(change.tick);
  }

  toggle(): void {
    if (this.playing) this.pauseAt(this.tick);
    else {
      this.playing = true;
      this.seek(this.atEnd && !this.live ? 0 : this.tick);
    }
  }

  follow(): void {
    this.playing = this.following = true;
    this.seek(this.playback.endTick);
  }

  setSpeed(speed: number | undefined): void {
    this.speed = speed ?? this.speed;
    this.onChange();
  }

  select(planet: number | undefined): void {
    this.selected = planet;
    this.onChange();
  }

  advance(wallMs: number): void {
    const earliest = this.following ? this.playback.endTick - MAX_LIVE_LAG_MS / this.tickMs : 0;
    this.seek(Math.max(earliest, this.tick + (this.speed * wallMs) / this.tickMs));
    // Playing that has caught up with a live match follows it again.
    if (this.atEnd) this.playing = this.following = this.live;
  }

  private seek(tick: number): void {
    this.tick = Math.max(this.playback.frames[0].tick, Math.min(this.playback.endTick, tick));
    this.position = this.positions.at(Math.floor(this.tick));
    this.onChange();
  }
}
