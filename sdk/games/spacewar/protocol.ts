import type { Board } from '../../board.ts';
import { NEUTRAL, opposing, shipsAt } from '../../rules.ts';

/** Each bot sees itself as player 1. */
export function ownerSeenBy(viewer: number, owner: number): number {
  return viewer === 1 || owner === NEUTRAL ? owner : opposing(owner);
}

/** As C's %g prints it: 6 significant digits, no trailing zeros, and an exponent when very small or large. */
export function formatReal(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e6) return String(value);
  const rounded = Number(value.toPrecision(6));
  const magnitude = Math.abs(rounded);
  if (magnitude >= 1e-4 && magnitude < 1e6) return String(rounded);
  return rounded.toExponential().replace(/([+-])(\d)$/, '$10$2');
}

const THREE_DIGITS = Array.from({ length: 1000 }, (_, value) => String(value).padStart(3, '0'));
const LAST_DIGITS = THREE_DIGITS.map((digits) => digits.replace(/0+$/, ''));

/** The same as formatReal. A program is sent 20,000 populations a match, and this way takes a fraction of the time. */
export function formatPopulation(ships: number): string {
  // Six digits, in millionths.
  const step = ships < 10 ? 10 : ships < 100 ? 100 : 1000;
  const steps = ships * (1e6 / step);
  const rounded = Math.round(steps);
  if (!(ships >= 1 && ships < 1000) || Math.abs(rounded - steps) > 0.499) return formatReal(ships);
  const millionths = rounded * step;
  const whole = (millionths / 1e6) | 0;
  const high = ((millionths / 1000) | 0) % 1000;
  const low = millionths % 1000;
  if (low > 0) return `${whole}.${THREE_DIGITS[high]}${LAST_DIGITS[low]}`;
  return high > 0 ? `${whole}.${LAST_DIGITS[high]}` : String(whole);
}

export function formatPlanets(board: Board, viewer: number): string {
  let line = 'PLANETS';
  for (const planet of board.planets)
    line += ` ${formatPopulation(shipsAt(planet, board.tick))} ${ownerSeenBy(viewer, planet.owner)}`;
  return `${line}\n`;
}

export interface Launch {
  readonly player: number;
  readonly from: number;
  readonly to: number;
  readonly ships: number;
}

export function formatEcho({ player, from, to, ships }: Launch, viewer: number): string {
  return `SEND ${ownerSeenBy(viewer, player)} ${from} ${to} ${ships}\n`;
}

export interface Reading {
  readonly ships: number;
  readonly owner: number;
}

/** What the judge writes after the map. */
export type Message =
  | { readonly kind: 'planets'; readonly readings: readonly Reading[] }
  | { readonly kind: 'echo'; readonly launch: Launch };

export function parseMessage(words: readonly string[]): Message | undefined {
  const numbers = words.slice(1).map(Number);
  if (words[0] === 'SEND') {
    const [player, from, to, ships] = numbers;
    return { kind: 'echo', launch: { player, from, to, ships } };
  }
  if (words[0] !== 'PLANETS') return undefined;
  const readings: Reading[] = [];
  for (let index = 0; index + 1 < numbers.length; index += 2)
    readings.push({ ships: numbers[index], owner: numbers[index + 1] });
  return { kind: 'planets', readings };
}

/** What a bot writes. Even a line that does nothing counts towards a frame's lines. */
export type Command = { readonly line: string } & (
  | { readonly kind: 'status' | 'blank' }
  | { readonly kind: 'ignored'; readonly reason: string }
  | { readonly kind: 'send'; readonly from: number; readonly to: number; readonly ships: number }
);

const INTEGER = /^[+-]?\d+$/;
/** The judge's white space is C's. JavaScript's would also take in a byte-order mark and a no-break space. */
const WORD = /[^ \t\n\v\f\r]+/g;
const FALSE_SPACE = /[^\S \t\n\v\f\r]/;

export function parseCommand(line: string): Command {
  const [word, from, to, count] = line.match(WORD) ?? [];
  const ignored = (reason: string): Command => ({
    kind: 'ignored',
    line,
    reason: FALSE_SPACE.test(line)
      ? 'the judge does not take a byte-order mark or a Unicode space for white space'
      : reason,
  });
  if (word === undefined) return { kind: 'blank', line };
  if (word === 'STATUS') return { kind: 'status', line };
  if (word !== 'SEND')
    return ignored(
      /^(send|status)$/i.test(word)
        ? 'commands are upper case'
        : 'it is no command; print debug text to stderr, not stdout',
    );
  if (count === undefined) return ignored('SEND takes three numbers: from, to and count');
  if (!INTEGER.test(from) || !INTEGER.test(to)) return ignored('planet numbers must be whole numbers');
  if (FALSE_SPACE.test(count[0])) return ignored('its count is no number');
  // QUIRK: the judge reads only a count's leading integer, and real bots rely on it.
  return { kind: 'send', line, from: Number(from), to: Number(to), ships: Number.parseInt(count, 10) || 0 };
}

export function formatSend(from: number, to: number, ships: number): string {
  return `SEND ${from} ${to} ${ships}\n`;
}

export const STATUS = 'STATUS\n';
