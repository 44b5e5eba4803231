// The lines that the engine sends to bots and writes to its log.

import type { MapPlanet } from '../../board.ts';
import { NEUTRAL, playerAt } from '../../rules.ts';
import { type Field, FormatError, type Line, quote, readNumber } from '../../text.ts';
import type { Dialect } from './editions.ts';

const NO_COLOUR = 'null';
const MAX_INT = 2 ** 31 - 1;

export type NamedPlanet = MapPlanet & { readonly name: number };

/** An F line. `from` and `to` are planets' names. */
export interface Sighting {
  readonly id: number;
  readonly ships: number;
  readonly from: number;
  readonly to: number;
  readonly elapsed: number;
  readonly needed: number;
  /** Undefined where the protocol does not tell. */
  readonly player: number | undefined;
}

export const colourOf = ({ colours }: Dialect, player: number): string => colours[player - 1] ?? NO_COLOUR;

export function formatUniverse(dialect: Dialect, player: number): string {
  return `U ${dialect.field} ${dialect.field} ${colourOf(dialect, player)}\n`;
}

export const formatPlanetStart = (name: number, { x, y, size }: MapPlanet): string =>
  `P ${name} ${x} ${y} ${size.toFixed(1)}`;

export function formatPlanet(dialect: Dialect, name: number, planet: MapPlanet, ships: number): string {
  return `${formatPlanetStart(name, planet)} ${ships} ${colourOf(dialect, planet.owner)}\n`;
}

export const formatMessage = (text: string): string => `M ${text}`;
export const messageText = (line: string): string => line.slice('M '.length);

export const count = (name: string, max = MAX_INT): Field => ({ name, min: 0, max, whole: true });

export const SIZE: Field = { name: 'size', min: 0.1, max: 10 };

const PLANET_FIELDS = [count('planet name'), count('x'), count('y'), SIZE, count('ships')];
const FLEET_FIELDS = ['fleet id', 'ships', 'origin', 'destination', 'turns flown', 'turns needed'].map((name) =>
  count(name),
);

export function readPlanet(dialect: Dialect, line: Line): NamedPlanet {
  const [name, x, y, size, ships] = PLANET_FIELDS.map((field, index) => readNumber(line, index + 1, field));
  checkLength(line, 'P name x y size ships colour');
  const owner = line.words[6] === NO_COLOUR ? NEUTRAL : readPlayer(dialect, line, 6);
  return { name, x, y, z: 0, size, ships, owner };
}

export function readFleet(dialect: Dialect, line: Line): Sighting {
  const [id, ships, from, to, elapsed, needed] = FLEET_FIELDS.map((field, index) => readNumber(line, index + 1, field));
  checkLength(line, `F id ships from to flown needed${dialect.teams ? ' colour' : ''}`);
  return { id, ships, from, to, elapsed, needed, player: dialect.teams ? readPlayer(dialect, line, 7) : undefined };
}

export function readPlayer({ colours }: Dialect, line: Line, index: number): number {
  const colour = line.words[index] ?? '';
  if (!colours.includes(colour))
    throw new FormatError(line.number, `${quote(colour)} is none of this edition's colours (${colours.join(', ')})`);
  return playerAt(colours.indexOf(colour));
}

function checkLength({ number, words }: Line, form: string): void {
  if (words.length !== form.split(' ').length)
    throw new FormatError(number, `expected "${form}", not ${quote(words.join(' '))}`);
}
