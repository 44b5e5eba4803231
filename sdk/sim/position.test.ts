import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { formatOf } from '../games/replays.ts';
import { createMatch } from './index.ts';

const PLANETS = [
  { x: 10, y: 10, growth: 3, ships: 40, owner: 'me' },
  { x: 90, y: 90, growth: 3, ships: 40, owner: 'enemy' },
  { x: 20, y: 10, growth: 2, ships: 5 },
];

describe.each(GAMES)('in $id', ({ id: game, rules }) => {
  const position = { time: 10, planets: PLANETS, fleets: [{ from: 1, to: 2, ships: 30, arrivesAt: 12 }] };

  test('a position is what seat 0 sees, and plays on from its time', () => {
    const match = createMatch({ game, position });
    const world = match.world(0);
    expect(world.time).toBeCloseTo(10, 2);
    expect(JSON.parse(JSON.stringify(world.planets))).toMatchObject(
      PLANETS.map(({ growth, ...planet }) => ({ ...planet, growth: expect.closeTo(growth) })),
    );
    expect(world.fleets).toMatchObject([{ owner: 'enemy', ships: 30, eta: { expected: expect.closeTo(12, 2) } }]);
    expect(match.advance(1).world(0).planets[2].owner).toBe('neutral');
    expect(match.advance(2).world(0).planets[2].owner).toBe('enemy');
  });

  test('its replay shows the fleet that was in flight, and its landing', () => {
    const text = createMatch({ game, position }).advance(4).replay();
    const { flights, frames, endTick } = formatOf(text).read(text, { game });
    expect(flights).toMatchObject([{ player: 2, from: 1, to: 2, ships: 30 }]);
    expect((endTick - flights[0].landTick) * rules.tickLength).toBeCloseTo(2, 0);
    expect((endTick - frames[0].tick) * rules.tickLength).toBeCloseTo(4, 0);
    const capture = frames.find(({ owners }) => owners[2] === 2);
    expect(Math.abs(flights[0].endTick - capture.tick) * rules.tickLength).toBeLessThan(0.2);
    expect(frames.at(-1).owners).toEqual([1, 2, 2]);
  });

  test("a world's planets are a position", () => {
    const planets = JSON.parse(JSON.stringify(createMatch({ game }).world(0).planets));
    const copy = createMatch({ game, position: { planets } }).world(0);
    expect(copy.planets.map(({ ships, owner }) => ({ ships, owner }))).toEqual(
      planets.map(({ ships, owner }) => ({ ships, owner })),
    );
  });
});

const withPlanet = (changes) => ({ planets: PLANETS.with(2, { ...PLANETS[2], ...changes }) });
const withFleet = (changes) => ({ time: 5, planets: PLANETS, fleets: [{ from: 0, to: 2, ships: 1, ...changes }] });

test.each([
  ['spacewar', {}, 'position.planets must be a list of 2 to 500 planets, but is missing'],
  ['spacewar', { planets: PLANETS, time: 31 }, 'position.time must be a number from 0 to 30'],
  ['spacewar', { planets: [PLANETS[0], PLANETS[2]] }, "whose owner is 'enemy'"],
  ['spacewar', { planets: [PLANETS[0], null] }, 'position.planets[1] must be an object'],
  ['spacewar', withPlanet({ ships: -1 }), 'position.planets[2].ships must be a number from 0'],
  ['spacewar', withPlanet({ x: '3' }), 'position.planets[2].x must be a number from -10000 to 10000, not "3"'],
  ['spacewar', withPlanet({ growth: undefined }), 'position.planets[2].growth must be'],
  ['spacewar', withPlanet({ size: 5 }), 'position.planets[2].growth must be left out'],
  ['spacewar', withPlanet({ owner: 'ally' }), "position.planets[2].owner must be one of 'neutral', 'me', 'enemy', not"],
  ['spacewar', withPlanet({ ship: 3 }), 'position.planets[2] has an unknown field "ship"'],
  ['spacewar', withFleet({ to: 3 }), 'position.fleets[0].to must be a whole number from 0 to 2'],
  ['spacewar', withFleet({ from: 2, to: 0 }), "position.fleets[0].owner must be one of 'me', 'enemy'"],
  ['spacewar', withFleet({ launchedAt: 1 }), 'position.fleets[0].launchedAt must be a number from 4.'],
  ['spacewar', withFleet({ arrivesAt: Number.NaN }), 'position.fleets[0].arrivesAt must be'],
  ['batalja', withFleet({ arrivesAt: 11 }), 'position.fleets[0].arrivesAt must be a whole number from 6 to 10'],
  ['batalja', withPlanet({ x: 101 }), 'position.planets[2].x must be a whole number from 0 to 100'],
  ['batalja', withPlanet({ growth: undefined, size: 0.25 }), 'position.planets[2].size must be a multiple of 0.1'],
])('a bad position names its field: %#', (game, position, message) => {
  expect(() => createMatch({ game, position })).toThrow(message);
});
