import { Board, type GameMap } from '../../board.ts';
import { GrowthClock } from './clock.ts';
import type { Launch, Reading } from './protocol.ts';
import { FRAME_SECONDS, rules } from './rules.ts';
import { noteLandings, SLACK_TICKS } from './sightings.ts';

/** Rebuilds the board from the wire, which carries neither the time nor the fleets. */
export class Tracker {
  readonly board: Board;
  readonly clock: GrowthClock;
  private echoes: { readonly launch: Launch; readonly wallSeconds: number }[] = [];
  private readAtWallSeconds = 0;
  /** By planet, the last tick at which a craft could land there. Sightings are guesses, so the clock ignores them. */
  private readonly visitedUntilTick: number[];

  constructor(map: GameMap) {
    this.board = new Board(rules, map);
    this.clock = new GrowthClock(map);
    this.visitedUntilTick = map.map(() => -1);
  }

  /** An echo is dated once the next reading has bracketed it. */
  seeLaunch(launch: Launch, wallSeconds: number): void {
    this.echoes.push({ launch, wallSeconds });
  }

  seePlanets(readings: readonly Reading[], wallSeconds: number): void {
    const { board, clock, echoes } = this;
    const traffic = this.visitedUntilTick.map((tick) => ({ launched: 0, visited: board.tick <= tick }));
    for (const { launch } of echoes) {
      traffic[launch.from].launched += launch.ships;
      traffic[launch.to].visited = true;
    }
    const previousSeconds = clock.seconds;
    const seconds = clock.read(readings, traffic, wallSeconds - this.readAtWallSeconds);
    board.tick = tickAt(seconds);

    const sentByCaptor = board.planets.map(() => 0);
    for (const { launch, wallSeconds: heardAt } of echoes) {
      const from = board.planets[launch.from];
      const to = board.planets[launch.to];
      const launchTick = tickAt(Math.max(previousSeconds, seconds - (wallSeconds - heardAt)));
      if (launch.player === from.owner) from.ships -= launch.ships;
      else sentByCaptor[from.id] += launch.ships;
      board.addFleet(launch.player, from, to, launch.ships, launchTick);
      const landedByTick = board.tick + board.route(from, to).latest + SLACK_TICKS;
      this.visitedUntilTick[to.id] = Math.max(this.visitedUntilTick[to.id], landedByTick);
    }
    this.echoes = [];
    this.readAtWallSeconds = wallSeconds;

    const flying = board.fleetsInFlight();
    for (const planet of board.planets) {
      const { owner, ships } = readings[planet.id];
      const incoming = flying.filter((fleet) => fleet.to === planet);
      if (incoming.length > 0) noteLandings(board, planet, incoming, { owner, ships: ships + sentByCaptor[planet.id] });
      board.setGarrison(planet, owner, ships);
    }
  }
}

const tickAt = (seconds: number): number => Math.round(seconds / FRAME_SECONDS);
