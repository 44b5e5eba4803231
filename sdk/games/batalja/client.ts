import { Board, type FleetState, type GameMap, type PlanetState } from '../../board.ts';
import type { Move } from '../../forecast/outlook.ts';
import { NEUTRAL, opposing } from '../../rules.ts';
import { wordsOf } from '../../text.ts';
import type { Client, Connection, Game, SeatTaker } from '../game.ts';
import type { Edition } from './editions.ts';
import {
  formatMessage,
  messageText,
  type NamedPlanet,
  readFleet,
  readPlanet,
  readPlayer,
  type Sighting,
} from './protocol.ts';

interface Match {
  readonly board: Board;
  readonly planetsByName: ReadonlyMap<number, PlanetState>;
  readonly think: () => readonly Move[];
}

/** Rebuilds the board from each state, and answers it with the bot's orders. */
export class BataljaClient implements Client {
  private readonly edition: Edition;
  private readonly connection: Connection;
  private readonly takeSeat: SeatTaker;
  private readonly gameOn: (map: GameMap) => Game;
  private player = NEUTRAL;
  private linesHeard = 0;
  private planets: NamedPlanet[] = [];
  private sightings: Sighting[] = [];
  private messages: string[] = [];
  private match: Match | undefined = undefined;
  /** By the engine's id. */
  private fleets = new Map<number, FleetState>();

  constructor(edition: Edition, connection: Connection, takeSeat: SeatTaker, gameOn: (map: GameMap) => Game) {
    this.edition = edition;
    this.gameOn = gameOn;
    this.connection = connection;
    this.takeSeat = takeSeat;
  }

  hear(text: string): void {
    const line = { number: ++this.linesHeard, words: wordsOf(text) };
    const [letter] = line.words;
    if (letter === 'U') this.player = readPlayer(this.edition, line, 3);
    else if (letter === 'P') this.planets.push(readPlanet(this.edition, line));
    else if (letter === 'F') this.sightings.push(readFleet(this.edition, line));
    else if (letter === 'M') this.messages.push(messageText(text));
    else if (letter === 'S') this.playTurn();
  }

  private playTurn(): void {
    if (this.match !== undefined) this.match.board.tick++;
    this.match ??= this.begin();
    const { board, planetsByName, think } = this.match;
    // Fleets come first, while the board still shows who owned their origins at launch.
    this.trackFleets(this.match);
    for (const { name, owner, ships } of this.planets)
      board.setGarrison(planetsByName.get(name) as PlanetState, owner, ships);
    board.mail?.deliver(this.player, this.messages);
    this.planets = [];
    this.sightings = [];
    this.messages = [];

    const attacks = think().map(
      ({ from, to, ships }) => `A ${from.name} ${to.name}${this.edition.countedSends ? ` ${ships}` : ''}`,
    );
    const messages = board.mail?.collect(this.player).map(formatMessage) ?? [];
    this.connection.write([...attacks, ...messages, 'E\n'].join('\n'));
  }

  private begin(): Match {
    const game = this.gameOn(this.planets);
    const board = new Board(game.rules, this.planets);
    const planetsByName = new Map(board.planets.map((planet) => [planet.name, planet]));
    return { board, planetsByName, think: this.takeSeat(board, this.player - 1, game) };
  }

  private trackFleets(match: Match): void {
    const flying = new Map<number, FleetState>();
    for (const sighting of this.sightings)
      flying.set(sighting.id, this.fleets.get(sighting.id) ?? this.addFleet(match, sighting));
    for (const [id, fleet] of this.fleets) if (!flying.has(id)) match.board.removeFleet(fleet);
    this.fleets = flying;
  }

  private addFleet({ board, planetsByName }: Match, sighting: Sighting): FleetState {
    const from = planetsByName.get(sighting.from) as PlanetState;
    const to = planetsByName.get(sighting.to) as PlanetState;
    const player = sighting.player ?? (from.owner || opposing(this.player));
    // Dated back from its landing, which keeps the forecast right on an engine whose fleets fly at another speed.
    const launchTick = board.tick + sighting.needed - sighting.elapsed - board.route(from, to).expected;
    return board.addFleet(player, from, to, sighting.ships, launchTick);
  }
}
