import { stripVTControlCharacters } from 'node:util';
import type { Interval } from '../interval.ts';
import { type Content, html, type Markup } from './markup.ts';

/** The terminal's wording, without its colours. */
export const plain = stripVTControlCharacters;

export type Tone = 'good' | 'bad' | 'even';

/** Whether a whole interval lies to one side of a level. */
export const toneOf = ([low, high]: Interval, level: number): Tone =>
  low > level ? 'good' : high < level ? 'bad' : 'even';

export const section = (title: string, ...contents: Content[]): Markup =>
  html`<section><h2>${title}</h2>${contents}</section>`;

export const headline = (tone: Tone, figure: string, ...contents: Content[]): Markup =>
  html`<section class="headline"><b class="${tone}">${figure}</b><div>${contents}</div></section>`;

/** A bot's name, which may be a long path, and then breaks at its slashes. */
export const botName = (name: string): Markup =>
  html`<bdi>${name.split(/(?<=[/\\+])/).map((part, index) => html`${index > 0 && html`<wbr>`}${part}`)}</bdi>`;

/** With a button that copies it. */
export function command(line: string): Markup {
  const words = line.split(' ').map((word, index) => html`${index > 0 && ' '}<span>${word}</span>`);
  return html`<div class="command"><code>${words}</code><button class="small">Copy</button></div>`;
}

export function table(head: readonly string[], rows: readonly (readonly Content[])[], kind = ''): Markup {
  const cells = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<div class="framed"><table class="${kind}"><thead><tr>${head.map((title) => html`<th>${title}</th>`)}</tr></thead><tbody>${cells}</tbody></table></div>`;
}

/** A value's place in a range, for a style. */
export const percentAlong = (value: number, [from, to]: Interval): string =>
  `${Math.max(0, Math.min(100, (100 * (value - from)) / (to - from))).toFixed(2)}%`;

/** An estimate as a dot and its interval as a bar, on a scale with a mark at `level`. */
export function gauge(value: number, interval: Interval, scale: Interval, level: number): Markup {
  const [at, low, high, mark] = [value, ...interval, level].map((each) => percentAlong(each, scale));
  return html`<div class="gauge ${toneOf(interval, level)}" style="--at:${at};--low:${low};--high:${high};--mark:${mark}"><i></i></div>`;
}
