import type { Program } from './program.ts';

const MAX_UNSENT_CHARACTERS = 2 ** 12;
const MAX_COPIED_CHARACTERS = 100_000_000;

/** What the referee writes to a program. All that it has to say in one step goes out in one write. */
export class Outbox {
  /** All that has been sent, if a copy is kept. */
  copy = '';
  /** While set, nothing is sent. */
  isHeld = false;
  private readonly program: Program;
  private readonly keepsCopy: boolean;
  private unsent = '';

  constructor(program: Program, keepsCopy: boolean) {
    this.program = program;
    this.keepsCopy = keepsCopy;
  }

  add(text: string): void {
    this.unsent += text;
    // A program that writes far ahead is never waited for, so a step could go on to the end of the match.
    if (this.unsent.length > MAX_UNSENT_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.unsent === '' || this.isHeld) return;
    if (this.keepsCopy && this.copy.length < MAX_COPIED_CHARACTERS) this.copy += this.unsent;
    this.program.write(this.unsent);
    this.unsent = '';
  }
}
