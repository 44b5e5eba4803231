import type { GameMap, MapPlanet } from '../../board.ts';
import { integerBelow, type RandomSource, uniform } from '../../random.ts';
import { distance, NEUTRAL } from '../../rules.ts';
import { type Field, FormatError, type Line, linesOf, quote, readNumber } from '../../text.ts';
import type { MapLimits } from '../game.ts';
import { formatReal, ownerSeenBy } from './protocol.ts';
import { GAME_SECONDS } from './rules.ts';

const MIRRORED_PAIRS = 5;

export function generateMap(random: RandomSource): GameMap {
  const planets: MapPlanet[] = [
    { x: -40, y: 0, z: 0, size: 5, ships: 25, owner: 1 },
    { x: 40, y: 0, z: 0, size: 5, ships: 25, owner: 2 },
  ];
  for (let pair = 0; pair < MIRRORED_PAIRS; pair++) {
    const { x, y, z, size, ships } = drawNeutral(random, planets, false);
    planets.push({ x, y, z, size, ships, owner: NEUTRAL }, { x: -x, y, z, size, ships, owner: NEUTRAL });
  }
  planets.push(drawNeutral(random, planets, true));
  return planets;
}

function drawNeutral(random: RandomSource, placed: readonly MapPlanet[], central: boolean): MapPlanet {
  for (;;) {
    const size = uniform(random, 2, 6);
    const ships = integerBelow(random, Math.floor(5 * size));
    const x = central ? 0 : uniform(random, -30, 30);
    const planet = { x, y: uniform(random, -30, 30), z: uniform(random, -30, 30), size, ships, owner: NEUTRAL };
    const touchesItsTwin = !central && Math.abs(x) < size;
    if (!touchesItsTwin && placed.every((other) => distance(planet, other) > size + other.size)) return planet;
  }
}

export function formatMap(map: GameMap, viewer = 1): string {
  const lines = map.map(
    ({ x, y, z, size, ships, owner }) =>
      `${[x, y, z, size].map(formatReal).join(' ')} ${Math.floor(ships)} ${ownerSeenBy(viewer, owner)}\n`,
  );
  return `${map.length}\n${lines.join('')}`;
}

/** Each craft is simulated. */
const MAX_CRAFTS = 2_000_000;
const PLANET_COUNT: Field = { name: 'planet count', min: 2, max: 500, whole: true };
const PLANET_FIELDS: readonly Field[] = [
  ...['x', 'y', 'z'].map((name) => ({ name, min: -10_000, max: 10_000 })),
  { name: 'size', min: 0.001, max: 1000 },
  { name: 'population', min: 0, max: 100_000, whole: true },
  { name: 'owner', min: 0, max: 2, whole: true },
];

const [X, Y, Z, SIZE, POPULATION] = PLANET_FIELDS;
export const mapLimits: MapLimits = {
  maxPlanets: PLANET_COUNT.max,
  growthPerSize: 1,
  x: X,
  y: Y,
  z: Z,
  growth: SIZE,
  // In the middle of a game, a planet holds part of its next craft too.
  ships: { ...POPULATION, whole: false },
};

export function parseMap(text: string): GameMap {
  const lines = linesOf(text);
  const map = readMap(lines);
  const extra = lines[map.length + 1];
  if (extra)
    throw new FormatError(extra.number, `the map should end after the ${map.length} planets that it announces`);
  return map;
}

/** Reads the map at the head of these lines. */
export function readMap(lines: readonly Line[]): GameMap {
  const [head] = lines;
  if (head === undefined) throw new FormatError(1, 'the file is empty');
  if (head.words.length > 1 || !/^[+-]?\d/.test(head.words[0]))
    throw new FormatError(
      head.number,
      `a Space War map begins with its planet count alone, not ${quote(head.words.join(' '))}`,
    );
  const count = readNumber(head, 0, PLANET_COUNT);
  const map = lines.slice(1, count + 1).map(readPlanet);
  if (map.length < count)
    throw new FormatError(
      lines[map.length].number,
      `the map is cut short: it has ${map.length} of its ${count} planets`,
    );
  if (map.reduce((crafts, { ships, size }) => crafts + ships + size * GAME_SECONDS, 0) > MAX_CRAFTS)
    throw new FormatError(
      head.number,
      `its planets could hold over ${MAX_CRAFTS} crafts between them, which is the limit`,
    );
  for (const player of [1, 2])
    if (!map.some((planet) => planet.owner === player))
      throw new FormatError(head.number, `player ${player} owns none of the planets`);
  return map;
}

function readPlanet(line: Line): MapPlanet {
  const [x, y, z, size, ships, owner] = PLANET_FIELDS.map((field, index) => readNumber(line, index, field));
  if (line.words.length > PLANET_FIELDS.length)
    throw new FormatError(
      line.number,
      `a planet is "x y z size population owner", but this line has ${line.words.length} values`,
    );
  return { x, y, z, size, ships, owner };
}
