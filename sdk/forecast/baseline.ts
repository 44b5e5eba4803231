import { type Board, type FleetState, isFlying, type PlanetState } from '../board.ts';
import { NEVER } from '../rules.ts';
import { Timeline } from './timeline.ts';
import { merge, roomForWaves, wavesOf } from './waves.ts';

/**
 * The timelines of a board as it stands, shared by all its seats. Most looks find most planets untouched, so a
 * timeline is brought up to date only when it is asked for and its planet has changed.
 */
export class Baseline {
  private readonly board: Board;
  /** By planet id, each made at its first use. */
  private readonly timelines: (Timeline | undefined)[];
  private fleetsSeen = 0;

  constructor(board: Board) {
    this.board = board;
    this.timelines = new Array(board.planets.length);
  }

  timeline(planet: PlanetState): Timeline {
    const timeline = this.timelines[planet.id];
    return timeline?.isGoodAt(this.board.tick) ? timeline : this.refresh(planet);
  }

  /** Drops the ships that have been seen to land, and expects the late ones at any moment. */
  private refresh(planet: PlanetState): Timeline {
    const { fleets, tick } = this.board;
    while (this.fleetsSeen < fleets.length) this.addFleet(fleets[this.fleetsSeen++]);
    const timeline = this.kept(planet);
    const { waves } = timeline;
    let count = 0;
    for (let index = 0; index < waves.length; index++) {
      const wave = waves[index];
      const { ships, fliesEmpty } = wave.fleet as FleetState;
      const flying = ships - wave.behind;
      if (flying <= 0 && !fliesEmpty) continue;
      wave.ships = Math.min(wave.ships, flying);
      wave.tick = Math.max(wave.tick, tick + 1);
      waves[count++] = wave;
    }
    while (waves.length > count) waves.pop();
    timeline.project();
    timeline.dueTick = count === 0 ? NEVER : waves[0].tick;
    return timeline;
  }

  private addFleet(fleet: FleetState): void {
    if (!isFlying(fleet)) return;
    const { from, to, launchTick, player, launched } = fleet;
    const timeline = this.kept(to);
    merge(timeline.waves, wavesOf(this.board.route(from, to), launchTick, player, launched, fleet), timeline.waves);
    timeline.dueTick = 0;
  }

  private kept(planet: PlanetState): Timeline {
    const timeline = this.timelines[planet.id] ?? new Timeline(this.board.rules, planet, roomForWaves(0));
    this.timelines[planet.id] = timeline;
    return timeline;
  }
}
