import { styleText } from 'node:util';

/** Whether the output is a terminal that wants colours and progress bars. */
export const isFancy = (): boolean =>
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

const OWN_DECISION = { validateStream: false };

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  // Newer versions of Node would decide again, by rules of their own.
  return isFancy() ? styleText(style, text, OWN_DECISION) : text;
}

/** A bot's name or output, with nothing left in it that could steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

export const oneLine = (text: string): string => printable(text).replace(/[\n\t]/g, ' ');

export function indent(text: string, prefix = '  '): string {
  return text.replace(/^/gm, prefix);
}

/** With commas between thousands. `toLocaleString` would first load its locale, which adds 20 ms to every batch. */
export const grouped = (value: number): string => String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ',');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export const countedMatches = (count: number): string => counted(count, 'match', 'matches');
