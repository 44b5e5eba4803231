import type { Game } from '../../../sdk/games/game.ts';
import { gameOf } from '../../../sdk/games/index.ts';
import { frameAt, type Playback } from '../../../sdk/games/playback.ts';
import { NEUTRAL } from '../../../sdk/rules.ts';
import { type Course, courseOf } from '../course.ts';
import type { Remark, Show } from '../show.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
const TURNS_PER_SECOND = 15;

/** One part of the page. */
export interface Panel {
  readonly element: HTMLElement;
  /** Called first, and again whenever a live match has grown. */
  load?(): void;
  draw(): void;
  close?(): void;
}

/** A match, and where the user is in it. */
export class Session {
  readonly game: Game;
  show!: Show;
  course!: Course;
  /** Between whole ticks while it plays. */
  tick = 0;
  frame = 0;
  playing = false;
  speed = 1;
  selected: number | undefined = undefined;
  onChange = (): void => {};
  /** By planet, and then by seat. */
  private notes = new Map<number, Remark[][]>();

  constructor(show: Show) {
    this.game = gameOf(show.playback);
    this.load(show);
    this.seek(show.openAt ?? 0);
    this.playing = show.openAt === undefined && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  get playback(): Playback {
    return this.show.playback;
  }

  get atEnd(): boolean {
    return this.tick >= this.playback.endTick;
  }

  load(show: Show): void {
    this.show = show;
    this.course = courseOf(this.game.rules, show.playback);
    this.notes = new Map();
    for (const remark of show.remarks) {
      if (remark.planet === undefined) continue;
      const bySeat = this.notes.get(remark.planet) ?? show.playback.players.map(() => []);
      this.notes.set(remark.planet, bySeat);
      bySeat[remark.seat].push(remark);
    }
    this.seek(this.tick);
  }

  nameOf(player: number): string {
    return player === NEUTRAL ? 'neutral' : this.playback.players[player - 1].name;
  }

  /** The notes that stand on a planet now. */
  notesOn(planet: number): Remark[] {
    const latest = this.notes.get(planet)?.map((notes) => notes.findLast(({ tick }) => tick <= this.tick)) ?? [];
    return latest.filter((note): note is Remark => Boolean(note?.text));
  }

  seek(tick: number): void {
    this.tick = Math.max(0, Math.min(this.playback.endTick, tick));
    this.frame = frameAt(this.playback, this.tick);
    this.onChange();
  }

  pauseAt(tick: number): void {
    this.playing = false;
    this.seek(tick);
  }

  /** The last frame stands for the very end. */
  pauseAtFrame(frame: number): void {
    const { frames, endTick } = this.playback;
    this.pauseAt(frame >= frames.length - 1 ? endTick : frames[Math.max(0, frame)].tick);
  }

  step(frames: number): void {
    this.pauseAtFrame(this.frame + frames);
  }

  toggle(): void {
    this.playing = !this.playing;
    this.seek(this.playing && this.atEnd && !this.show.live ? 0 : this.tick);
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
    const { pace } = this.game;
    const tickMs = pace.kind === 'clock' ? pace.frameMs : 1000 / TURNS_PER_SECOND;
    this.seek(this.tick + (this.speed * wallMs) / tickMs);
    if (this.atEnd && !this.show.live) this.playing = false;
  }
}
