import { fileURLToPath } from 'node:url';
import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { parseReplay } from '../../sdk/games/spacewar/replay.ts';
import { filesBelow, readText } from '../files.ts';
import { forecastMisses, worstClockErrorMs } from './accuracy.ts';
import { checkVector } from './vectors.ts';

const fixtures = filesBelow(fileURLToPath(new URL('fixtures', import.meta.url)));
const vectors = fixtures.filter((file) => file.endsWith('.json')).map((file) => JSON.parse(readText(file)));
const replays = fixtures.filter((file) => file.endsWith('.replay')).map((file) => parseReplay(readText(file)));

describe("the judge's own games", () => {
  test('are reproduced by the engine', () => {
    expect(vectors.map(checkVector)).toEqual(Array(5).fill(undefined));
  });

  test('stop matching when anything in them is changed', () => {
    const [vector] = vectors;
    expect(checkVector({ ...vector, score: [37, 63] })).toMatch(/scored/);
    expect(checkVector({ ...vector, lastFrame: vector.lastFrame - 2 })).toMatch(/ended in frame/);
    expect(checkVector({ ...vector, sends: vector.sends.slice(1) })).toMatch(/^frame/);
  });

  test('are forecast a second ahead', () => {
    const misses = replays.flatMap(forecastMisses);
    expect(misses.length).toBeGreaterThan(100);
    expect(mean(misses.map((miss) => Number(miss.ownerRight)))).toBeGreaterThanOrEqual(0.975);
    expect(mean(misses.map((miss) => miss.error))).toBeLessThanOrEqual(0.25);
  });

  test('tell the time through growth alone', () => {
    expect(Math.max(...replays.map(worstClockErrorMs))).toBeLessThan(3);
  });
});
