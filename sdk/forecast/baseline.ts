import { mapSteadily } from '../arrays.ts';
import { type Board, type FleetState, isFlying, type PlanetState } from '../board.ts';
import { NEVER } from '../rules.ts';
import { Timeline } from './timeline.ts';
import { merged, roomForWaves, wavesOf } from './waves.ts';

const STALE = -1;

/** A timeline is good while its planet has this revision, and until its first wave is due. */
interface Kept {
  readonly timeline: Timeline;
  revision: number;
  dueTick: number;
}

/**
 * The timelines of a board as it stands, shared by all its seats. Most looks find most planets untouched, so a
 * timeline is brought up to date only when it is asked for and its planet has changed.
 */
export class Baseline {
  private readonly board: Board;
  private kept: Kept[] = [];
  private fleetsSeen = STALE;

  constructor(board: Board) {
    this.board = board;
  }

  timeline(planet: PlanetState): Timeline {
    if (this.fleetsSeen !== this.board.fleets.length) this.addNewFleets();
    const kept = this.kept[planet.id];
    if (kept.revision !== planet.revision || kept.dueTick <= this.board.tick) this.refresh(kept);
    return kept.timeline;
  }

  private addNewFleets(): void {
    const { board } = this;
    if (this.fleetsSeen === STALE) {
      this.kept = mapSteadily(board.planets, (planet) => ({
        timeline: new Timeline(board.rules, planet, roomForWaves(0)),
        revision: STALE,
        dueTick: NEVER,
      }));
      this.fleetsSeen = 0;
    }
    while (this.fleetsSeen < board.fleets.length) {
      const fleet = board.fleets[this.fleetsSeen++];
      if (!isFlying(fleet)) continue;
      const kept = this.kept[fleet.to.id];
      const waves = wavesOf(board.route(fleet.from, fleet.to), fleet.launchTick, fleet.player, fleet.launched, fleet);
      kept.timeline.waves = merged(kept.timeline.waves, waves);
      kept.revision = STALE;
    }
  }

  /** Drops the ships that have been seen to land, and expects the late ones at any moment. */
  private refresh(kept: Kept): void {
    const { waves, planet } = kept.timeline;
    const nextTick = this.board.tick + 1;
    let count = 0;
    for (let index = 0; index < waves.length; index++) {
      const wave = waves[index];
      const { ships, fliesEmpty } = wave.fleet as FleetState;
      const flying = ships - wave.behind;
      if (flying <= 0 && !fliesEmpty) continue;
      wave.ships = Math.min(wave.ships, flying);
      wave.tick = Math.max(wave.tick, nextTick);
      waves[count++] = wave;
    }
    while (waves.length > count) waves.pop();
    kept.timeline.project();
    kept.revision = planet.revision;
    kept.dueTick = count === 0 ? NEVER : waves[0].tick;
  }
}
