import type { MatchRecord } from '../../../analysis/record.ts';
import { crossingTicks, lookTick } from '../../../analysis/weakness/course.ts';
import type { Board } from '../../../sdk/board.ts';
import { NEUTRAL, opposing, playerAt, secondPlayerOf, shipsAt, sideOf } from '../../../sdk/rules.ts';

/** Ships alone would make buying a neutral look like a loss, so planets count for their growth over so many crossings. */
const HORIZON = 2;

/** Looks at a match now and then, for the analysis of where a bot is weak. */
export class Standings {
  /** When it next wants to look. */
  nextTick: number;
  private readonly board: Board;
  private readonly ourSide: number;
  private readonly crossing: number;
  private readonly standings: number[] = [];

  constructor(board: Board, ourSeat: number) {
    this.board = board;
    this.ourSide = sideOf(playerAt(ourSeat));
    this.crossing = crossingTicks(board.rules, board.planets);
    this.nextTick = lookTick(this.crossing, 0);
  }

  look(): void {
    const { planets, tick, rules } = this.board;
    const horizon = Math.min(rules.lastTick, tick + HORIZON * this.crossing);
    let ours = 0;
    let all = 0;
    for (const planet of planets) {
      if (planet.owner === NEUTRAL) continue;
      const ships = shipsAt(planet, horizon);
      all += ships;
      if (sideOf(planet.owner) === this.ourSide) ours += ships;
    }
    const oursInFlight = this.inFlight(this.ourSide);
    ours += oursInFlight;
    all += oursInFlight + this.inFlight(opposing(this.ourSide));
    const looks = this.standings.push(all === 0 ? 50 : Math.round((100 * ours) / all) | 0);
    this.nextTick = lookTick(this.crossing, looks);
  }

  /** Fields to add to the match's record, once the game is over. */
  facts(): Pick<MatchRecord, 'standings'> {
    return { standings: this.standings };
  }

  private inFlight(side: number): number {
    return this.board.shipsInFlight(side) + this.board.shipsInFlight(secondPlayerOf(side));
  }
}
