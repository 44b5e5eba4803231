import { expect, test } from 'vitest';
import { spacewar } from './games/spacewar/index.ts';
import { perMatch } from './per-match.ts';
import { play } from './testing/play.ts';

test('each seat of each match has its own state, made once', () => {
  const states = [];
  const memoryOf = perMatch((world) => states[states.push({ home: world.mine[0].id, looks: 0 }) - 1]);
  const bot = { thinkEveryMs: 1000, think: (world) => void memoryOf(world).looks++ };
  play(spacewar, [bot]);
  play(spacewar, [bot]);
  expect(states).toEqual([0, 1, 0, 1].map((home) => ({ home, looks: 31 })));
});

test('misuse is named', () => {
  expect(() => perMatch({ attacks: 0 })).toThrow('needs a function');
  expect(() => perMatch(() => 0)()).toThrow('expected a world');
});
