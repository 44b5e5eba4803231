import { expect, test } from 'vitest';
import { formatInterval, roughly, signed } from './numbers.ts';

test('rough numbers keep their leading digits, and group thousands', () => {
  expect([1234567, -12345, 999, 0.00012345].map((value) => roughly(value, 3))).toEqual([
    '1,230,000',
    '-12,300',
    '999',
    '0.000123',
  ]);
});

test('intervals are rounded outwards, and may be open at one end', () => {
  expect(formatInterval([-0.01, 2.01], 1, signed)).toBe('-0.1 to +2.1');
  expect(formatInterval([0.01, null], 1, signed)).toBe('at least 0.0');
  expect(formatInterval([null, -3.5], 0, signed)).toBe('at most -3');
});
