import { expect, onTestFinished, test, vi } from 'vitest';
import { LoadThrottle } from './throttle.ts';

const machine = vi.hoisted(() => ({ busy: 0, idleMs: 0, busyMs: 0 }));

vi.mock('node:os', () => ({
  availableParallelism: () => 2,
  cpus() {
    machine.idleMs += 100 * (1 - machine.busy);
    machine.busyMs += 100 * machine.busy;
    return [{ times: { idle: machine.idleMs, user: machine.busyMs, nice: 0, sys: 0, irq: 0 } }];
  },
}));

/** A throttle whose matches each keep that share of the machine busy, on top of other work. */
function throttled(sharePerMatch, otherWork = 0) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const running = () => {
    machine.busy = Math.min(1, otherWork + throttle.limit * sharePerMatch);
    return throttle.limit;
  };
  const throttle = new LoadThrottle(running, () => {});
  vi.advanceTimersByTime(30_000);
  return throttle;
}

test('as many matches run as leave a quarter of the machine idle', () => {
  expect(throttled(0.01).limit).toBeCloseTo(75, -1);
  expect(throttled(0.9).limit).toBe(1);
});

test('on a busy machine, programs that are seen to need little still run side by side', () => {
  const throttle = throttled(0.001, 1);
  expect(throttle.limit).toBe(1);
  throttle.finished({ cores: 0.005 });
  vi.advanceTimersByTime(30_000);
  expect(throttle.limit).toBeGreaterThan(15);
});

test('matches that lagged together cause one back-off, and only one that lagged alone has to count', () => {
  const throttle = throttled(0.01);
  const [before, began] = [throttle.limit, performance.now() - 1];
  expect(Array.from({ length: 50 }, () => throttle.doubted(began))).not.toContain(true);
  expect(throttle.limit).toBeGreaterThan(before / 2);
  expect(throttle.limit).toBeLessThan(before);
  while (!throttle.doubted(performance.now()));
  expect(throttle.limit).toBe(1);
});
