import type { Bounds } from '../stats/elo.ts';
import { grouped } from './style.ts';

export function signed(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** So that an interval is never shown narrower than it is. */
export function roundedOutwards([low, high]: Bounds, digits: number): Bounds {
  const end = (value: number | null, round: (value: number) => number): number | null =>
    value === null ? null : round(value * 10 ** digits) / 10 ** digits + 0;
  return [end(low, Math.floor), end(high, Math.ceil)];
}

export function formatInterval(
  bounds: Bounds,
  digits = 1,
  format = (value: number, digits: number): string => value.toFixed(digits),
): string {
  const [low, high] = roundedOutwards(bounds, digits).map((end) => (end === null ? null : format(end, digits)));
  if (low === null) return high === null ? 'unknown' : `at most ${high}`;
  return high === null ? `at least ${low}` : `${low} to ${high}`;
}

export const roughly = (value: number, digits: number): string => grouped(Number(value.toPrecision(digits)));
