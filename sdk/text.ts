/** A file that cannot be read as what it should be. The caller knows its name. */
export class FormatError extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

export interface Line {
  /** From 1, blank lines included, as an editor counts. */
  readonly number: number;
  readonly words: readonly string[];
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The lines that hold anything, split at white space. */
export function linesOf(text: string): Line[] {
  return text
    .split(/\r\n|\n|\r/)
    .map((line, index) => ({ number: index + 1, words: wordsOf(line) }))
    .filter((line) => line.words.length > 0);
}

const QUOTED_LENGTH = 60;

/** Someone else's text, short and free of control characters, for a message. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}...` : text);
  // A byte-order mark or a no-break space would not show.
  return quoted.replace(/[^\S ]/g, unicodeEscape);
}

export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export interface Field {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isWithin = (value: number, { min, max, whole }: Omit<Field, 'name'>): boolean =>
  value >= min && value <= max && (!whole || Number.isInteger(value));

export const describeRange = ({ min, max, whole }: Omit<Field, 'name'>): string =>
  `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;

export function readNumber(line: Line, index: number, field: Field): number {
  const { name } = field;
  const word = line.words[index];
  if (word === undefined) throw new FormatError(line.number, `the line ends before its ${name}`);
  if (!DECIMAL.test(word)) {
    const advice = DECIMAL.test(word.replace(',', '.')) ? '; write a decimal point, not a comma' : '';
    throw new FormatError(line.number, `${name} ${quote(word)} is not a number${advice}`);
  }
  const value = Number(word);
  if (!isWithin(value, field))
    throw new FormatError(line.number, `${name} must be ${describeRange(field)}, not ${quote(word)}`);
  return value;
}
