import { type Board, isFlying, type PlanetState } from '../board.ts';
import { Timeline } from './timeline.ts';
import { merged, wavesOf } from './waves.ts';

const STALE = -1;

/**
 * The timelines of a board as it stands, shared by all its seats. Most looks find most planets untouched, so a
 * timeline is brought up to date only when it is asked for and its planet has changed.
 */
export class Baseline {
  private readonly board: Board;
  private timelines: Timeline[] = [];
  private revisions: number[] = [];
  private fleetsSeen = STALE;

  constructor(board: Board) {
    this.board = board;
  }

  timeline(planet: PlanetState): Timeline {
    if (this.fleetsSeen !== this.board.fleets.length) this.addNewFleets();
    const timeline = this.timelines[planet.id];
    const overdue = timeline.waves.length > 0 && timeline.waves[0].tick <= this.board.tick;
    if (overdue || this.revisions[planet.id] !== planet.revision) this.refresh(timeline);
    return timeline;
  }

  private addNewFleets(): void {
    const { board } = this;
    if (this.fleetsSeen === STALE) {
      this.timelines = board.planets.map((planet) => new Timeline(board.rules, planet, []));
      this.revisions = board.planets.map(() => STALE);
      this.fleetsSeen = 0;
    }
    while (this.fleetsSeen < board.fleets.length) {
      const fleet = board.fleets[this.fleetsSeen++];
      if (!isFlying(fleet)) continue;
      const timeline = this.timelines[fleet.to.id];
      const waves = wavesOf(board.route(fleet.from, fleet.to), fleet.launchTick, fleet.player, fleet.launched, fleet);
      timeline.waves = merged(timeline.waves, waves);
      this.revisions[fleet.to.id] = STALE;
    }
  }

  /** Drops the ships that have been seen to land, and expects the late ones at any moment. */
  private refresh(timeline: Timeline): void {
    const { waves, planet } = timeline;
    const nextTick = this.board.tick + 1;
    let kept = 0;
    for (let index = 0; index < waves.length; index++) {
      const wave = waves[index];
      const flying = (wave.fleet?.ships ?? 0) - wave.behind;
      if (flying <= 0 && !wave.fleet?.fliesEmpty) continue;
      if (flying < wave.ships) wave.ships = flying;
      if (wave.tick < nextTick) wave.tick = nextTick;
      waves[kept++] = wave;
    }
    while (waves.length > kept) waves.pop();
    timeline.project();
    this.revisions[planet.id] = planet.revision;
  }
}
