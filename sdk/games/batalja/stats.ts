import type { Board, FleetState } from '../../board.ts';
import { sideOf } from '../../rules.ts';

/** The counted fields of a STAT block, under the engine's names and in its order. */
class Counts {
  fleetGenerated = 0;
  fleetLost = 0;
  fleetReinforced = 0;
  largestAttack = 0;
  largestLoss = 0;
  largestReinforcement = 0;
  planetsLost = 0;
  planetsConquered = 0;
  planetsDefended = 0;
  planetsAttacked = 0;
  numFleetLost = 0;
  numFleetReinforced = 0;
  numFleetGenerated = 0;
  totalTroopsGenerated = 0;
}

export class Stats {
  /** By player. The neutral one's are counted too, and never read. */
  readonly counts: readonly Counts[];

  constructor(seats: number) {
    this.counts = Array.from({ length: seats + 1 }, () => new Counts());
  }

  launch({ player, ships }: FleetState): void {
    this.counts[player].fleetGenerated += ships;
    this.counts[player].numFleetGenerated++;
  }

  growth(board: Board): void {
    for (const { owner, growthPerTick } of board.planets) this.counts[owner].totalTroopsGenerated += growthPerTick;
  }

  /** Lands a fleet, and counts what came of it. */
  land(board: Board, fleet: FleetState): void {
    const { player, ships, to } = fleet;
    const holder = to.owner;
    const loss = Math.min(ships, board.wholeShips(to));
    board.land(fleet, ships);
    const sender = this.counts[player];
    if (sideOf(holder) === sideOf(player)) {
      sender.fleetReinforced += ships;
      sender.numFleetReinforced++;
      sender.largestReinforcement = Math.max(sender.largestReinforcement, ships);
      return;
    }
    sender.planetsAttacked++;
    sender.fleetLost += loss;
    sender.largestAttack = Math.max(sender.largestAttack, ships);
    sender.largestLoss = Math.max(sender.largestLoss, loss);
    if (to.owner === player) {
      sender.planetsConquered++;
      this.counts[holder].planetsLost++;
    } else {
      sender.numFleetLost++;
      this.counts[holder].planetsDefended++;
    }
  }
}
