// A program's reply, read as the real engines read it: all of it is checked first, and only then used.

import type { Board, PlanetState } from '../../board.ts';
import { quote } from '../../text.ts';
import type { Dialect } from './editions.ts';

export interface Attack {
  readonly from: PlanetState;
  readonly to: PlanetState;
  /** The count that was named, or 0. */
  readonly ships: number;
}

export interface Reply {
  readonly attacks: Attack[];
  /** Whole M lines. */
  readonly messages: string[];
  readonly ignored: { readonly line: string; readonly reason: string }[];
}

/** How the log's fault text begins for a line on which the real engine would throw. */
export const ENGINE_FAILURE = 'Engine failure';

/** A line that voids its reply. The message is for the bot's author. */
export class Breach extends Error {
  /** What the log says. */
  readonly faultText: string;

  constructor(line: string, reason: string, faultText = `${ENGINE_FAILURE}: ${quote(line)}: ${reason}`) {
    super(`it sent ${quote(line)}: ${reason}`);
    this.faultText = faultText;
  }
}

export const endsReply = (line: string): boolean => line === 'E' || line[0] === 'L';

export const forfeitText = (line: string): string => `Player sent:${line}`;

export class ReplyReader {
  private readonly dialect: Dialect;
  private readonly planets: ReadonlyMap<number, PlanetState>;

  constructor(dialect: Dialect, board: Board) {
    this.dialect = dialect;
    this.planets = new Map(board.planets.map((planet) => [planet.name, planet]));
  }

  read(lines: readonly string[], player: number): Reply | Breach {
    try {
      this.check(lines, player);
      return this.use(lines);
    } catch (error) {
      if (error instanceof Breach) return error;
      throw error;
    }
  }

  private check(lines: readonly string[], player: number): void {
    const { teams, looseLines } = this.dialect;
    const origins = new Set<string>();
    for (const line of lines) {
      if (line === '') throw looseLines ? new Breach(line, 'the line is empty') : invalid(line, 'Empty command sent');
      if (line[0] === 'L') throw new Breach(line, 'a line that starts with L gives up the game', forfeitText(line));
      if (line[0] === 'E' || (line[0] === 'M' && teams)) continue;
      if (line[0] !== 'A') throw invalid(line, 'response must be one of A or E');
      const origin = tokensOf(line)[1];
      if (this.planet(line, origin, 'origin').owner !== player)
        throw invalid(line, 'Origin planet must be owned by the player');
      // QUIRK: the text is compared, so 0, 00 and +0 each send a fleet.
      if (origins.has(origin)) throw invalid(line, 'Cannot send more than one fleet from a planet in one turn');
      origins.add(origin);
    }
  }

  private use(lines: readonly string[]): Reply {
    const reply: Reply = { attacks: [], messages: [], ignored: [] };
    let ended = false;
    for (const line of lines.slice(0, -1)) {
      const tokens = tokensOf(line);
      if (ended) reply.ignored.push({ line, reason: 'it comes after a line whose first word is E' });
      else if (tokens[0] === 'E') ended = true;
      // QUIRK: in 2011 "End 3 4" is an attack too, and nobody has checked whose planet 3 is.
      else if (tokens[0] === 'A' || this.dialect.looseLines) reply.attacks.push(this.attack(line, tokens));
      else if (tokens[0] === 'M') reply.messages.push(line);
      else reply.ignored.push({ line, reason: 'its first word is not A, M or E' });
    }
    return reply;
  }

  private attack(line: string, [, origin, destination, count]: readonly string[]): Attack {
    return {
      from: this.planet(line, origin, 'origin'),
      to: this.planet(line, destination, 'destination'),
      ships: this.dialect.countedSends && count !== undefined ? integer(line, count, 'count') : 0,
    };
  }

  private planet(line: string, token: string | undefined, role: string): PlanetState {
    const planet = this.planets.get(integer(line, token, role));
    if (planet === undefined) throw new Breach(line, `its ${role} is no planet`);
    return planet;
  }
}

const invalid = (line: string, reason: string): Breach => new Breach(line, reason, `Validation error: ${reason}`);

/** As Java's split: at each single space, without the empty tokens at the end. */
function tokensOf(line: string): string[] {
  const tokens = line.split(' ');
  while (tokens.at(-1) === '') tokens.pop();
  return tokens;
}

function integer(line: string, token: string | undefined, role: string): number {
  if (token === undefined) throw new Breach(line, `it has no ${role}`);
  if (token === '') throw new Breach(line, `it has a second space before its ${role}`);
  const value = Number(token);
  if (!/^[+-]?\d+$/.test(token) || value !== (value | 0))
    throw new Breach(line, `its ${role} is not a 32-bit whole number`);
  return value | 0;
}
