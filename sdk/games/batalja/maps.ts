import type { GameMap, MapPlanet } from '../../board.ts';
import { integerBelow, type RandomSource } from '../../random.ts';
import { NEUTRAL, playerAt } from '../../rules.ts';
import { FormatError, type Line, linesOf, quote, readNumber } from '../../text.ts';
import type { MapLimits } from '../game.ts';
import type { Edition } from './editions.ts';
import { colourOf, count, formatPlanet, formatUniverse, type NamedPlanet, readPlanet, SIZE } from './protocol.ts';
import { GROWTH_PER_SIZE } from './rules.ts';

const GROWTHS = [1, 10] as const;
const STARTING_GROWTH_STEPS = 10;
const MAX_PLANETS = 500;
const MAX_SHIPS = 1_000_000;

export const mapLimitsOf = ({ field }: Edition): MapLimits => ({
  maxPlanets: MAX_PLANETS,
  growthPerSize: GROWTH_PER_SIZE,
  x: count('x', field),
  y: count('y', field),
  z: count('z', 0),
  growth: { ...count('growth', SIZE.max * GROWTH_PER_SIZE), min: SIZE.min * GROWTH_PER_SIZE },
  ships: count('ships', MAX_SHIPS),
});

/** The planets as the first state shows them. The second half mirrors the first through the field's centre. */
export function generateMap(edition: Edition, random: RandomSource): GameMap {
  const { field, seats, headStart } = edition;
  const draw = ([low, high]: readonly [number, number]): number => low + integerBelow(random, high - low + 1);
  const pairs = draw(edition.pairs);
  const planets = new Array<MapPlanet>(2 * pairs);
  for (let pair = 0; pair < pairs; pair++) {
    const x = draw(edition.xRange);
    const y = draw(edition.yRange(x));
    const growth = draw(GROWTHS);
    const size = growth / GROWTH_PER_SIZE;
    const isHome = 2 * pair < seats;
    const ships = growth * (STARTING_GROWTH_STEPS + (isHome ? headStart : 0));
    const owner = (half: number): number => (isHome ? playerAt(2 * pair + half) : NEUTRAL);
    planets[pair] = { x, y, z: 0, size, ships, owner: owner(0) };
    planets[pairs + pair] = { x: field - x, y: field - y, z: 0, size, ships, owner: owner(1) };
  }
  return planets;
}

export function formatMap(edition: Edition, map: GameMap): string {
  const lines = map.map((planet, id) => formatPlanet(edition, planet.name ?? id, planet, planet.ships));
  return formatUniverse(edition, playerAt(0)) + lines.join('');
}

export function parseMap(edition: Edition, text: string): GameMap {
  const [head, ...body] = linesOf(text);
  checkUniverse(edition, head);
  // A map copied from a bot's input ends as every state does.
  if (body.at(-1)?.words.join(' ') === 'S') body.pop();
  if (body.length > MAX_PLANETS)
    throw new FormatError(body[MAX_PLANETS].number, `a map may have at most ${MAX_PLANETS} planets`);
  const planets = new Map<number, NamedPlanet>();
  for (const line of body) {
    const planet = readMapPlanet(edition, line);
    if (planets.has(planet.name)) throw new FormatError(line.number, `there is already a planet ${planet.name}`);
    planets.set(planet.name, planet);
  }
  const map = [...planets.values()].sort((a, b) => a.name - b.name);
  for (let seat = 0; seat < edition.seats; seat++)
    if (!map.some((planet) => planet.owner === playerAt(seat)))
      throw new FormatError(head.number, `${playersOf(edition)}, but ${edition.colours[seat]} owns no planet here`);
  return map;
}

const playersOf = ({ id, seats }: Edition): string => `${id} is for ${seats} players`;

function checkUniverse({ id, field }: Edition, head: Line | undefined): void {
  if (head === undefined) throw new FormatError(1, 'the file is empty');
  const expected = `a map for ${id} begins with "U ${field} ${field}"`;
  if (/^\d+$/.test(head.words.join(' '))) throw new FormatError(head.number, `this is a Space War map; ${expected}`);
  if (head.words.slice(0, 3).join(' ') !== `U ${field} ${field}` || head.words.length > 4)
    throw new FormatError(head.number, `${expected}, not ${quote(head.words.join(' '))}`);
}

function readMapPlanet(edition: Edition, line: Line): NamedPlanet {
  if (line.words[0] !== 'P')
    throw new FormatError(line.number, `only P lines may follow a map's U line, not ${quote(line.words.join(' '))}`);
  const planet = readPlanet(edition, line);
  const { x, y, ships } = mapLimitsOf(edition);
  readNumber(line, 2, x);
  readNumber(line, 3, y);
  readNumber(line, 5, ships);
  if (Number(planet.size.toFixed(1)) !== planet.size)
    throw new FormatError(line.number, `size must be a multiple of 0.1, not ${quote(line.words[4])}`);
  if (planet.owner > edition.seats)
    throw new FormatError(line.number, `${playersOf(edition)}, so it has no ${colourOf(edition, planet.owner)}`);
  return planet;
}
