import type { Board } from '../../sdk/board.ts';
import type { LogEntry } from '../model/transcript.ts';

const TAIL_CHARACTERS = 1000;
const MAX_NOTES = 100_000;
const MAX_NOTE_CHARACTERS = 300;
const MAX_KEPT_CHARACTERS = 20_000_000;

/** What a bot prints, each piece with its game time. A batch keeps only the end; a transcribed match keeps it all. */
export class Log {
  readonly entries: LogEntry[] = [];
  characters = 0;
  private readonly timedBy: Board | undefined;
  private readonly keepsAll: boolean;
  private latest: LogEntry[] = [];

  constructor(timedBy?: Board, keepsAll = false) {
    this.timedBy = timedBy;
    this.keepsAll = keepsAll;
  }

  get tail(): string {
    return this.end()
      .map(({ text }) => text)
      .join('');
  }

  /** The pieces that hold its last characters. */
  end(): LogEntry[] {
    const pieces: LogEntry[] = [];
    for (let index = this.latest.length - 1, room = TAIL_CHARACTERS; index >= 0 && room > 0; index--) {
      const { time, text } = this.latest[index];
      pieces.push({ time, text: text.slice(-room) });
      room -= text.length;
    }
    return pieces.reverse();
  }

  /** The same for a reader, who must not take them for the whole. */
  endToKeep(): LogEntry[] {
    const pieces = this.end();
    if (this.characters <= TAIL_CHARACTERS) return pieces;
    return [{ time: pieces[0].time, text: '(the run kept only the end of this log)\n…' }, ...pieces];
  }

  write(text: string): void {
    if (text === '') return;
    const time = this.now();
    if (this.latest.push({ time, text: text.slice(-TAIL_CHARACTERS) }) > 2 * TAIL_CHARACTERS) this.latest = this.end();
    const wasFull = this.characters > MAX_KEPT_CHARACTERS;
    this.characters += text.length;
    if (!this.keepsAll || wasFull) return;
    const isFull = this.characters > MAX_KEPT_CHARACTERS;
    this.entries.push({ time, text: isFull ? '(the rest of this log is over the limit of 20 MB)\n' : text });
  }

  /** Most bots note the same at every look, so only changes are kept. */
  noteTaker(): (planet: number, text: string) => void {
    const standing: string[] = [];
    let notes = 0;
    return (planet, whole) => {
      const text = whole.slice(0, MAX_NOTE_CHARACTERS);
      if (text === (standing[planet] ?? '') || !this.keepsAll || notes++ >= MAX_NOTES) return;
      standing[planet] = text;
      this.entries.push({ time: this.now(), text, planet });
    };
  }

  private now(): number {
    return this.timedBy ? this.timedBy.tick * this.timedBy.rules.tickLength : 0;
  }
}
