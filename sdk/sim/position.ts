// Checks a hand-made position, and sets it up on a board.

import { Board, type MapPlanet } from '../board.ts';
import type { Game } from '../games/game.ts';
import { NEUTRAL, sideOf } from '../rules.ts';
import { describeRange, isWithin } from '../text.ts';
import type { Position, PositionFleet, PositionOwner, PositionPlanet } from './api.ts';
import { checkFields, checkNumber, refuse } from './checks.ts';

/** By player. */
const OWNERS: readonly PositionOwner[] = ['neutral', 'me', 'enemy', 'ally', 'enemy2'];
// With `id`, the JSON of a world's planets is a valid list.
const PLANET_FIELDS = ['x', 'y', 'z', 'growth', 'size', 'ships', 'owner', 'id'];
const FLEET_FIELDS = ['from', 'to', 'ships', 'owner', 'launchedAt', 'arrivesAt'];

export function boardOf(game: Game, position: Position): Board {
  const { time = 0, planets, fleets = [] } = checkFields('position', position, ['time', 'planets', 'fleets']);
  const { maxPlanets } = game.mapLimits;
  if (!Array.isArray(planets) || planets.length < 2 || planets.length > maxPlanets)
    refuse('position.planets', `a list of 2 to ${maxPlanets} planets`, planets);
  if (!Array.isArray(fleets)) refuse('position.fleets', 'a list', fleets);

  const map = Array.from(planets, (planet, id) => readPlanet(game, planet, id));
  const board = new Board(game.rules, map);
  board.tick = readTick(game, 'position.time', time, 0, game.rules.lastTick);
  for (const planet of board.planets) planet.tick = board.tick;
  const launches = Array.from(fleets, (fleet, index) => readFleet(game, board, fleet, `position.fleets[${index}]`));
  // The order of launch decides which of two fleets lands first in a turn.
  launches.sort((a, b) => a.launchTick - b.launchTick || a.player - b.player);
  for (const { player, from, to, ships, launchTick } of launches) board.addFleet(player, from, to, ships, launchTick);

  for (const side of [1, 2])
    if (board.total(side) === 0 && !map.some(({ owner }) => sideOf(owner) === side))
      throw new TypeError(`position needs a planet or a fleet whose owner is '${OWNERS[side]}', or the game is over`);
  return board;
}

function readPlanet(game: Game, planet: PositionPlanet, index: number): MapPlanet {
  const name = `position.planets[${index}]`;
  const limits = game.mapLimits;
  const { x, y, z = 0, ships, owner = 'neutral' } = checkFields(name, planet, PLANET_FIELDS);
  if ('id' in planet && planet.id !== index) refuse(`${name}.id`, `its index, ${index}`, planet.id);
  return {
    x: checkNumber(`${name}.x`, x, limits.x),
    y: checkNumber(`${name}.y`, y, limits.y),
    z: checkNumber(`${name}.z`, z, limits.z),
    size: readSize(game, name, planet),
    ships: checkNumber(`${name}.ships`, ships, limits.ships),
    owner: readOwner(game, `${name}.owner`, owner, NEUTRAL),
  };
}

function readSize({ mapLimits }: Game, name: string, { size, growth }: PositionPlanet): number {
  const { growth: range, growthPerSize } = mapLimits;
  if (size === undefined) return checkNumber(`${name}.growth`, growth, range) / growthPerSize;
  checkNumber(`${name}.size`, size, { min: range.min / growthPerSize, max: range.max / growthPerSize });
  const implied = size * growthPerSize;
  const differs = (other: number): boolean => !(Math.abs(implied - other) < 1e-9);
  if (range.whole && differs(Math.round(implied))) refuse(`${name}.size`, `a multiple of ${1 / growthPerSize}`, size);
  if (growth !== undefined && differs(growth)) refuse(`${name}.growth`, 'left out, since size decides it', growth);
  return size;
}

function readOwner(game: Game, name: string, owner: PositionOwner, firstPlayer: number): number {
  const allowed = OWNERS.slice(firstPlayer, game.seats + 1);
  if (!allowed.includes(owner)) refuse(name, `one of ${allowed.map((each) => `'${each}'`).join(', ')}`, owner);
  return OWNERS.indexOf(owner);
}

function readFleet(game: Game, board: Board, fleet: PositionFleet, name: string) {
  const { launchedAt, arrivesAt } = checkFields(name, fleet, FLEET_FIELDS);
  const indexes = { min: 0, max: board.planets.length - 1, whole: true };
  const from = board.planets[checkNumber(`${name}.from`, fleet.from, indexes)];
  const to = board.planets[checkNumber(`${name}.to`, fleet.to, indexes)];
  if (from === to) refuse(`${name}.to`, 'another planet than from', fleet.to);
  const ships = checkNumber(`${name}.ships`, fleet.ships, { min: 1, max: game.mapLimits.ships.max, whole: true });
  const player = readOwner(game, `${name}.owner`, fleet.owner ?? OWNERS[from.owner], NEUTRAL + 1);

  const now = board.tick;
  const { expected, latest } = board.route(from, to);
  if (launchedAt !== undefined && arrivesAt !== undefined)
    throw new TypeError(`${name} may have launchedAt or arrivesAt, not both`);
  let launchTick = now;
  if (launchedAt !== undefined) launchTick = readTick(game, `${name}.launchedAt`, launchedAt, now + 1 - latest, now);
  if (arrivesAt !== undefined)
    launchTick = readTick(game, `${name}.arrivesAt`, arrivesAt, now + 1, now + expected) - expected;
  return { player, from, to, ships, launchTick };
}

function readTick({ rules, pace }: Game, name: string, time: number, firstTick: number, lastTick: number): number {
  const timeOf = (tick: number): number => Number((tick * rules.tickLength).toFixed(3));
  const whole = pace.kind === 'turns';
  const tick = whole ? time : Math.round(time / rules.tickLength);
  if (typeof time === 'number' && isWithin(tick, { min: firstTick, max: lastTick, whole })) return tick | 0;
  return refuse(name, describeRange({ min: timeOf(firstTick), max: timeOf(lastTick), whole }), time);
}
