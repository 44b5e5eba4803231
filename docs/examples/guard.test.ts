import { createMatch, type Position } from 'sw-bench/sim';
import { expect, test } from 'vitest';
import guard from './guard.ts';

// Thirty enemy ships will land on planet 1 in two seconds.
const position: Position = {
  planets: [
    { x: 0, y: 0, growth: 5, ships: 60, owner: 'me' },
    { x: 20, y: 0, growth: 2, ships: 5, owner: 'me' },
    { x: 70, y: 0, growth: 5, ships: 10, owner: 'enemy' },
  ],
  fleets: [{ from: 2, to: 1, ships: 30, arrivesAt: 2 }],
};

test('with no help, the planet falls', () => {
  const match = createMatch({ position }).advance(3);
  expect(match.world(0).planets[1].owner).toBe('enemy');
});

test('guard saves it', () => {
  const match = createMatch({ position }).play({ me: guard }, 3);
  expect(match.world(0).planets[1].owner).toBe('me');
});

test('guard sends help at its first look', () => {
  const world = createMatch({ position }).world(0);
  guard.think(world);
  expect(world.planets[0].ships).toBeLessThan(60);
});
