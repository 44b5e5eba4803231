import type { Board } from '../../sdk/board.ts';
import type { LogEntry } from '../model/transcript.ts';

const TAIL_CHARACTERS = 1000;
const MAX_NOTES = 100_000;
const MAX_NOTE_CHARACTERS = 300;
const MAX_KEPT_CHARACTERS = 20_000_000;

/** What a bot prints. A batch keeps only the tail; a transcribed match keeps each piece with its game time. */
export class Log {
  readonly entries: LogEntry[] = [];
  tail = '';
  characters = 0;
  private readonly timedBy: Board | undefined;

  constructor(timedBy?: Board) {
    this.timedBy = timedBy;
  }

  write(text: string): void {
    this.tail = (this.tail + text.slice(-TAIL_CHARACTERS)).slice(-TAIL_CHARACTERS);
    const wasFull = this.characters > MAX_KEPT_CHARACTERS;
    this.characters += text.length;
    if (this.timedBy === undefined || wasFull) return;
    const time = this.timedBy.tick * this.timedBy.rules.tickLength;
    const isFull = this.characters > MAX_KEPT_CHARACTERS;
    this.entries.push({ time, text: isFull ? '(the rest of this log is over the limit of 20 MB)\n' : text });
  }

  /** Most bots note the same at every look, so only changes are kept. */
  noteTaker(): (planet: number, text: string) => void {
    const standing: string[] = [];
    let notes = 0;
    return (planet, whole) => {
      const text = whole.slice(0, MAX_NOTE_CHARACTERS);
      if (text === (standing[planet] ?? '') || this.timedBy === undefined || notes++ >= MAX_NOTES) return;
      standing[planet] = text;
      this.entries.push({ time: this.timedBy.tick * this.timedBy.rules.tickLength, text, planet });
    };
  }
}
