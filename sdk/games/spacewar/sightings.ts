// The judge announces launches but not landings. They show only as jumps in a planet's population.

import type { Board, FleetState, PlanetState } from '../../board.ts';
import { flightTicks } from '../../forecast/waves.ts';
import { NEUTRAL, opposing, shipsAt } from '../../rules.ts';
import type { Reading } from './protocol.ts';

/** Launch ticks are known only to a frame or two. */
export const SLACK_TICKS = 3;

interface Craft {
  readonly fleet: FleetState;
  readonly expectedTick: number;
  readonly surelyLanded: boolean;
}

/** One player's crafts that may have landed by now, in the order expected. */
class Candidates {
  readonly crafts: Craft[] = [];
  readonly fewest: number;
  readonly likely: number;
  private readonly board: Board;

  constructor(board: Board, fleets: readonly FleetState[]) {
    this.board = board;
    for (const fleet of fleets) {
      const route = board.route(fleet.from, fleet.to);
      const flown = board.tick - fleet.launchTick;
      if (flown < route.earliest - SLACK_TICKS) continue;
      for (let rank = fleet.launched - fleet.ships; rank < fleet.launched; rank++) {
        const expectedTick = fleet.launchTick + flightTicks(route, fleet.launched, rank, rank + 1);
        this.crafts.push({ fleet, expectedTick, surelyLanded: flown > route.latest + SLACK_TICKS });
      }
    }
    this.crafts.sort((a, b) => Number(b.surelyLanded) - Number(a.surelyLanded) || a.expectedTick - b.expectedTick);
    this.fewest = this.crafts.filter((craft) => craft.surelyLanded).length;
    this.likely = this.crafts.filter((craft) => craft.expectedTick <= board.tick).length;
  }

  possible(count: number): number {
    return Math.max(this.fewest, Math.min(this.crafts.length, Math.round(count)));
  }

  land(count: number): void {
    for (const { fleet } of this.crafts.slice(0, this.possible(count))) this.board.shrinkFleet(fleet, 1);
  }
}

/** Takes off its fleets the crafts that best explain a planet's new reading. The board's tick is the reading's. */
export function noteLandings(
  board: Board,
  planet: PlanetState,
  incoming: readonly FleetState[],
  reading: Reading,
): void {
  const holder = reading.owner || planet.owner || 1;
  const friendly = new Candidates(
    board,
    incoming.filter((fleet) => fleet.player === holder),
  );
  const hostile = new Candidates(
    board,
    incoming.filter((fleet) => fleet.player === opposing(holder)),
  );
  const before = shipsAt(planet, board.tick);

  if (planet.owner === NEUTRAL && reading.owner === NEUTRAL) {
    const landed = before - reading.ships;
    const ofFriends = friendly.possible(landed - hostile.possible((landed + hostile.likely - friendly.likely) / 2));
    friendly.land(ofFriends);
    hostile.land(landed - ofFriends);
    return;
  }
  // Otherwise only the difference between the two players' landings shows.
  let balance = Math.round(reading.ships - before);
  if (reading.owner === NEUTRAL) balance = -Math.floor(before);
  else if (reading.owner !== planet.owner) balance = Math.floor(before) + Math.floor(reading.ships);
  const ofFriends = friendly.possible(balance + hostile.possible((hostile.likely + friendly.likely - balance) / 2));
  friendly.land(ofFriends);
  hostile.land(ofFriends - balance);
}
