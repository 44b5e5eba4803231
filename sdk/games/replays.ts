import { FormatError, quote } from '../text.ts';
import { engineLog } from './batalja/playback.ts';
import type { ReplayFormat } from './playback.ts';
import { judgeReplay } from './spacewar/playback.ts';

const FORMATS: readonly ReplayFormat[] = [judgeReplay, engineLog];

/** Tells a record's game by how it begins. Throws a FormatError. */
export function formatOf(text: string): ReplayFormat {
  const format = FORMATS.find((each) => each.recognises(text));
  if (format) return format;
  const first = /\S.*/.exec(text);
  if (first === null) throw new FormatError(1, 'the file is empty');
  throw new FormatError(
    text.slice(0, first.index).split(/\r\n|\n|\r/).length,
    `expected ${FORMATS.map(({ description }) => description).join(', or ')}; not ${quote(first[0])}`,
  );
}
