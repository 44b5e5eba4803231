import type { Bounds } from '../stats/elo.ts';
import { grouped } from './style.ts';

export function signed(value: number, digits = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? '-' : '+'}${size}`;
}

/** Rounded outwards, so that it is never shown narrower than it is. */
export function formatInterval(
  [low, high]: Bounds,
  digits = 1,
  format = (value: number, digits: number): string => value.toFixed(digits),
): string {
  const shown = (value: number, round: (value: number) => number): string =>
    format(round(value * 10 ** digits) / 10 ** digits, digits);
  if (low === null) return high === null ? 'unknown' : `at most ${shown(high, Math.ceil)}`;
  return high === null
    ? `at least ${shown(low, Math.floor)}`
    : `${shown(low, Math.floor)} to ${shown(high, Math.ceil)}`;
}

export const roughly = (value: number, digits: number): string => grouped(Number(value.toPrecision(digits)));
