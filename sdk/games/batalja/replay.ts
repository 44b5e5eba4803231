// Reads an engine's log. `log.ts` writes one.

import { NEUTRAL, opposing } from '../../rules.ts';
import { FormatError, type Line, quote, readNumber, wordsOf } from '../../text.ts';
import { type Dialect, ENGINE_2011, ENGINE_2024 } from './editions.ts';
import { count, type NamedPlanet, readFleet, readPlanet, readPlayer } from './protocol.ts';

export interface ReplayFleet {
  readonly id: number;
  readonly player: number;
  readonly ships: number;
  /** Indexes into the map. */
  readonly from: number;
  readonly to: number;
  readonly elapsed: number;
  readonly needed: number;
}

export interface Frame {
  /** In the map's order. */
  readonly planets: { readonly owner: number; readonly ships: number }[];
  readonly fleets: ReplayFleet[];
}

/** An L or D line. */
export interface Notice {
  /** The last frame before it. A fault comes before the frame of its turn, and any other notice after. */
  readonly frame: number;
  /** Undefined for a draw. */
  readonly seat: number | undefined;
  readonly kind: 'fault' | 'out_of_ships' | 'out_of_turns' | 'draw';
  readonly text: string;
}

export interface ReplayPlayer {
  readonly name: string;
  readonly colour: string;
  /** Its STAT block, if the log has one. */
  readonly stats: Map<string, number | boolean>;
}

export interface Replay {
  /** The side of the square field. */
  readonly field: number;
  /** By seat. Seats alternate between the teams. */
  readonly players: readonly ReplayPlayer[];
  readonly map: readonly NamedPlanet[];
  /** The starting state, and then one for each turn and draining step. */
  readonly frames: readonly Frame[];
  readonly notices: readonly Notice[];
}

type LogLine = Line & { readonly text: string };

/** A log that is cut short is read up to its last state with all the planets. */
export function parseReplay(text: string): Replay {
  const texts = text.replace(/^\uFEFF/, '').split(/\r\n|\n|\r/);
  // A last line with no line end may have lost digits, and still look whole.
  if (texts.length > 1 && !/^(D|L .* out_of_(ships|turns) ?)$/.test(texts.at(-1) ?? '')) texts.pop();
  const lines = texts
    .map((line, index) => ({ number: index + 1, words: wordsOf(line), text: line.trim() }))
    // The dots are the engine's stderr, which is often saved with the log.
    .filter((line) => line.text !== '' && line.text !== '...');
  const [head] = lines;
  if (head === undefined) throw new FormatError(1, 'the file is empty');
  if (head.words[0] !== 'U' || head.words.length !== 3)
    throw new FormatError(head.number, `a Batalja log begins with "U width height", not ${quote(head.text)}`);
  const reader = new LogReader(lines[1]?.text.match(/ \d$/) ? ENGINE_2024 : ENGINE_2011);
  for (const line of lines.slice(1)) reader.read(line);
  return { field: readNumber(head, 1, { ...count('width'), min: 1 }), ...reader.finish(lines[lines.length - 1]) };
}

class LogReader {
  private readonly dialect: Dialect;
  private readonly players: ReplayPlayer[] = [];
  private readonly map: NamedPlanet[] = [];
  private readonly indexes = new Map<number, number>();
  private readonly frames: Frame[] = [{ planets: [], fleets: [] }];
  private readonly notices: Notice[] = [];
  private readonly senders = new Map<number, number>();
  private stats: ReplayPlayer['stats'] | undefined = undefined;

  constructor(dialect: Dialect) {
    this.dialect = dialect;
  }

  read(line: LogLine): void {
    const [word] = line.words;
    // The fault line that follows says the same.
    if (/>L (timeout|exit)$/.test(line.text)) return;
    if (word === 'C' && this.map.length === 0) this.readPlayer(line);
    else if (word === 'R') this.readScore(line);
    else if (word === 'P') this.readPlanet(line);
    else if (word === 'F') this.readFleet(line);
    else if (word === 'L' || line.text === 'D') this.readNotice(line);
    else if (word === 'STAT:') this.beginStats(line);
    else if (this.stats && word.endsWith(':')) this.stats.set(word.slice(0, -1), readStat(line));
    else throw new FormatError(line.number, `${quote(line.text)} is no line of a Batalja log`);
  }

  finish(last: Line): Omit<Replay, 'field'> {
    const { players, map, frames, notices } = this;
    if (map.length === 0) throw new FormatError(last.number, 'the log ends before its first planet');
    if (this.frame.planets.length < map.length) frames.pop();
    return { players, map, frames, notices };
  }

  private get frame(): Frame {
    return this.frames[this.frames.length - 1];
  }

  private readPlayer(line: LogLine): void {
    const { teams } = this.dialect;
    const [, name, colour] = line.text.match(teams ? /^C\s+(.+)\s(\S+)\s\d$/ : /^C\s+(.+)\s(\S+)$/) ?? [];
    if (name === undefined) throw new FormatError(line.number, `expected a name and a colour, not ${quote(line.text)}`);
    const seat = readPlayer(this.dialect, line, line.words.length - (teams ? 2 : 1)) - 1;
    if (this.players[seat]) throw new FormatError(line.number, `there is already a ${colour} player`);
    this.players[seat] = { name, colour, stats: new Map() };
  }

  private readScore(line: Line): void {
    readNumber(line, 1, count('score'));
    this.seated(line, readPlayer(this.dialect, line, 2));
    if (this.frame.planets.length === 0) return;
    if (this.frame.planets.length < this.map.length)
      throw new FormatError(line.number, `the state before this line lacks some of the ${this.map.length} planets`);
    this.frames.push({ planets: [], fleets: [] });
  }

  private readPlanet(line: Line): void {
    const { map, players, frame } = this;
    if (map.length === 0 && (![2, 4].includes(players.length) || Object.keys(players).length < players.length))
      throw new FormatError(line.number, 'C lines for 2 or 4 players must come before the planets');
    const planet = readPlanet(this.dialect, line);
    if (this.frames.length === 1 && !this.indexes.has(planet.name)) this.indexes.set(planet.name, map.push(planet) - 1);
    if (this.indexOf(line, planet.name) !== frame.planets.length)
      throw new FormatError(line.number, `planet ${planet.name} is out of its place in this state`);
    frame.planets.push({ owner: this.seated(line, planet.owner), ships: planet.ships });
  }

  private readFleet(line: Line): void {
    const fleet = readFleet(this.dialect, line);
    const from = this.indexOf(line, fleet.from);
    const to = this.indexOf(line, fleet.to);
    // Without a colour, the sender is whoever owned the origin in the state before the fleet was first listed.
    const before = (this.frames.at(-2) ?? this.frame).planets;
    const player =
      fleet.player ?? this.senders.get(fleet.id) ?? (before[from].owner || opposing(before[to].owner || 2));
    this.senders.set(fleet.id, this.seated(line, player));
    this.frame.fleets.push({ ...fleet, player, from, to });
  }

  private readNotice(line: LogLine): void {
    const frame = this.frames.length - 1;
    if (line.text === 'D' || line.text === 'L lose-lose') {
      this.notices.push({ frame, seat: undefined, kind: 'draw', text: line.text });
      return;
    }
    // One name may begin with another, and a space.
    const [player] = this.players
      .filter(({ name }) => line.text.startsWith(`L ${name} `))
      .sort((a, b) => b.name.length - a.name.length);
    if (player === undefined) throw new FormatError(line.number, `${quote(line.text)} names none of the players`);
    const text = line.text.slice(`L ${player.name} `.length);
    const kind = text === 'out_of_ships' || text === 'out_of_turns' ? text : 'fault';
    this.notices.push({ frame, seat: this.seatMeant(player.name, kind, frame), kind, text });
  }

  /** A folder may play in several seats, and then only the board tells which of them has run out of ships. */
  private seatMeant(name: string, kind: Notice['kind'], frame: number): number {
    const seats = this.players.flatMap((player, seat) => (player.name === name ? [seat] : []));
    const isAnnounced = (seat: number): boolean =>
      this.notices.some((notice) => notice.frame === frame && notice.kind === kind && notice.seat === seat);
    const hasJustLost = (seat: number): boolean =>
      !hasShips(this.frame, seat + 1) && hasShips(this.frames.at(-2) ?? this.frame, seat + 1) && !isAnnounced(seat);
    return (kind === 'out_of_ships' ? seats.find(hasJustLost) : undefined) ?? seats[0];
  }

  private beginStats(line: LogLine): void {
    const name = line.text.slice('STAT:'.length).trim();
    this.stats = this.players.find((player) => player?.name === name && player.stats.size === 0)?.stats;
    if (this.stats === undefined) throw new FormatError(line.number, `${quote(line.text)} names none of the players`);
  }

  private indexOf(line: Line, name: number): number {
    const index = this.indexes.get(name);
    if (index === undefined) throw new FormatError(line.number, `the first state has no planet ${name}`);
    return index;
  }

  private seated(line: Line, player: number): number {
    if (player !== NEUTRAL && this.players[player - 1] === undefined)
      throw new FormatError(line.number, `no C line names a ${this.dialect.colours[player - 1]} player`);
    return player;
  }
}

function hasShips({ planets, fleets }: Frame, player: number): boolean {
  return (
    planets.some(({ owner, ships }) => owner === player && ships > 0) ||
    fleets.some((fleet) => fleet.player === player && fleet.ships > 0)
  );
}

function readStat(line: Line): number | boolean {
  const [field, value] = line.words;
  return value === 'true' || value === 'false' ? value === 'true' : readNumber(line, 1, count(field.slice(0, -1)));
}
