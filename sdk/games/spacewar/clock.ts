import type { GameMap } from '../../board.ts';
import { NEUTRAL } from '../../rules.ts';
import type { Reading } from './protocol.ts';

/** Readings of one moment differ by the rounding to 6 digits, which is far less than this. */
const AGREE_WITHIN_SECONDS = 0.001;

/** What the tracker knows of a planet since the previous reading. */
export interface Traffic {
  /** Crafts that left it. */
  readonly launched: number;
  /** Whether any craft was on its way there. */
  readonly visited: boolean;
}

/** While a planet keeps its owner, its population is `phase` + size x time, give or take whole crafts. */
interface Dial {
  readonly size: number;
  owner: number;
  ships: number;
  phase: number;
}

/** The judge tells nobody the time, but every owned planet is a clock. */
export class GrowthClock {
  seconds = 0;
  private readonly dials: Dial[];

  constructor(map: GameMap) {
    this.dials = map.map(({ size, owner, ships }) => ({ size, owner, ships, phase: ships }));
  }

  /** The wall time since the previous reading only picks between whole crafts, unless no planet can tell. */
  read(readings: readonly Reading[], traffic: readonly Traffic[], wallSeconds: number): number {
    const running = this.dials.flatMap((dial, id) =>
      dial.owner !== NEUTRAL && dial.owner === readings[id].owner ? [id] : [],
    );
    const undisturbed = running.find((id) => !traffic[id].visited);
    let estimate = this.seconds + wallSeconds;
    if (undisturbed !== undefined) {
      const { ships, size } = this.dials[undisturbed];
      estimate = this.seconds + (readings[undisturbed].ships + traffic[undisturbed].launched - ships) / size;
    }
    const times = running.map((id) => timeOn(this.dials[id], readings[id].ships, estimate));
    const agreed = undisturbed === undefined ? mostAgreed(times, estimate) : times[running.indexOf(undisturbed)];
    this.seconds = Math.max(this.seconds, agreed);

    this.dials.forEach((dial, id) => {
      const { owner, ships } = readings[id];
      // Phases are kept for as long as they hold, or rounding errors would add up.
      const holds = Math.abs(times[running.indexOf(id)] - this.seconds) <= AGREE_WITHIN_SECONDS;
      if (!holds) dial.phase = ships - dial.size * this.seconds;
      dial.owner = owner;
      dial.ships = ships;
    });
    return this.seconds;
  }
}

/** The time nearest to the estimate at which this dial shows that population. */
function timeOn({ size, phase }: Dial, ships: number, estimate: number): number {
  const ahead = ships - phase - size * estimate;
  return estimate + (ahead - Math.round(ahead)) / size;
}

/** A planet lost and retaken between two readings shows a false time, which the others outvote. */
function mostAgreed(times: readonly number[], estimate: number): number {
  const votes = (time: number): number =>
    times.filter((other) => Math.abs(other - time) <= AGREE_WITHIN_SECONDS).length;
  const ranked = [...times].sort((a, b) => votes(b) - votes(a) || Math.abs(a - estimate) - Math.abs(b - estimate));
  return ranked[0] ?? estimate;
}
