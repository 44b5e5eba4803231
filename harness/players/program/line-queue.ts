const MAX_LINE_BYTES = 2 ** 16;
const MAX_UNREAD_BYTES = 2 ** 20;

const LF = 10;
const CR = 13;

/** What a program has written and the referee has not yet read. */
export class LineQueue {
  /** Why it is no longer listened to. */
  flood: string | undefined = undefined;
  private text = '';
  private afterCr = false;
  private readonly crEndsLine: boolean;

  constructor(crEndsLine: boolean) {
    this.crEndsLine = crEndsLine;
  }

  add(text: string): void {
    if (this.flood) return;
    this.text += text;
    if (this.text.length <= MAX_LINE_BYTES) return;
    if (this.text.length - this.text.lastIndexOf('\n') > MAX_LINE_BYTES)
      this.flood = 'it wrote a line of more than 64 KB';
    else if (this.text.length > MAX_UNREAD_BYTES) this.flood = 'it wrote 1 MB more than the judge could read';
  }

  /** Drops the lines that are waiting, since the judge would never get to them. */
  abandon(why: string): void {
    this.flood ??= why;
    this.text = '';
  }

  take(): string | undefined {
    if (this.afterCr && this.text !== '') {
      if (this.text.charCodeAt(0) === LF) this.text = this.text.slice(1);
      this.afterCr = false;
    }
    const { text } = this;
    for (let end = 0; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code !== LF && !(code === CR && this.crEndsLine)) continue;
      this.afterCr = code === CR;
      this.text = text.slice(end + 1);
      return text.slice(0, text.charCodeAt(end - 1) === CR ? end - 1 : end);
    }
    return undefined;
  }

  /** Whatever follows the last line end. */
  unfinished(): string {
    return this.text.slice(this.text.lastIndexOf('\n') + 1);
  }
}
