// A match's launches as columns of small numbers. Bots have habits, so a launch is told by how it follows from the board
// and from the launches before it, which leaves long repeats to compress. Stored runs depend on every detail here.

import type { Board, FleetState, PlanetState } from '../../../sdk/board.ts';
import { type Forfeit, playUntil, type Referee, type SeatAnswerer } from '../../../sdk/games/game.ts';
import { MAX_SEATS } from '../../../sdk/rules.ts';

/** Ticks since the launch before; the sender, or 0 for the source's owner; planets skipped; target; ships. */
export type Columns = readonly [number[], number[], number[], number[], number[]];

/** A likely value is given by its place among the guesses, and any other by itself, after those. */
const encode = (guesses: readonly number[], value: number): number =>
  guesses.includes(value) ? guesses.indexOf(value) : guesses.length + value;
const decode = (guesses: readonly number[], code: number): number => guesses[code] ?? code - guesses.length;

/** `referee` is at the start of the match in which `fleets` were launched, and is played along. */
export function encodeLaunches(referee: Referee, fleets: readonly FleetState[], forfeits: readonly Forfeit[]): Columns {
  const columns: Columns = [[], [], [], [], []];
  const [gaps, senders, sources, targets, counts] = columns;
  const { board } = referee;
  const repeater = new Repeater(referee, forfeits);
  for (const fleet of fleets.slice(board.fleets.length)) {
    const [from, to] = [board.planets[fleet.from.id], board.planets[fleet.to.id]];
    gaps.push(fleet.launchTick - board.tick);
    repeater.playUntil(fleet.launchTick);
    senders.push(fleet.player === from.owner ? 0 : fleet.player);
    sources.push(repeater.skippedBefore(from));
    targets.push(encode(repeater.likelyTargets(from), to.id));
    counts.push(encode(repeater.likelyCounts(from, to), fleet.launched));
    repeater.launch(fleet.player, from, to, fleet.launched);
  }
  return columns;
}

/** Plays a match from its start to its end. Throws if the launches do not fit it. */
export function playLaunches(referee: Referee, columns: Columns, forfeits: readonly Forfeit[]): void {
  const [gaps, senders, sources, targets, counts] = columns;
  const { board } = referee;
  const repeater = new Repeater(referee, forfeits);
  for (const [index, gap] of gaps.entries()) {
    repeater.playUntil(board.tick + gap);
    const from = repeater.sourceAfter(sources[index]);
    const to = board.planets[decode(repeater.likelyTargets(from), targets[index])];
    repeater.launch(senders[index] || from.owner, from, to, decode(repeater.likelyCounts(from, to), counts[index]));
  }
  repeater.playUntil(board.rules.lastTick + 1);
}

/** Takes a referee through a match again, with no bots. */
class Repeater {
  private readonly referee: Referee;
  private readonly board: Board;
  private readonly forfeits: Forfeit[];
  /** Each planet's latest launch. */
  private readonly latest: { readonly to: number; readonly sent: number; readonly left: number }[];
  private latestTarget = 0;
  /** The planets by owner, which is the order in which most bots go through their own, as of `sortedAt`. */
  private sources: readonly PlanetState[] = [];
  private readonly passingSeats: readonly SeatAnswerer[];
  private sortedAt = -1;
  /** The place among them after this tick's latest source. */
  private nextSource = 0;

  constructor(referee: Referee, forfeits: readonly Forfeit[]) {
    this.referee = referee;
    this.board = referee.board;
    this.forfeits = [...forfeits];
    this.passingSeats = Array.from({ length: MAX_SEATS }, (_, seat) => ({
      look() {
        referee.order(seat, [], 0);
        return true;
      },
    }));
    this.latest = this.board.planets.map(() => ({ to: 0, sent: 0, left: 0 }));
  }

  playUntil(tick: number): void {
    if (tick > this.board.tick) this.nextSource = 0;
    while (this.forfeits.length > 0 && this.forfeits[0].tick < tick) {
      const [forfeit] = this.forfeits.splice(0, 1);
      this.passUntil(forfeit.tick);
      this.referee.repeatForfeit(forfeit);
    }
    this.passUntil(tick);
    const { planets, ownersRevision } = this.board;
    if (ownersRevision === this.sortedAt) return;
    this.sources = planets.toSorted((a, b) => (a.owner || MAX_SEATS + 1) - (b.owner || MAX_SEATS + 1));
    this.sortedAt = ownersRevision;
  }

  skippedBefore(from: PlanetState): number {
    const { sources, nextSource } = this;
    return (sources.indexOf(from) + sources.length - nextSource) % sources.length;
  }

  sourceAfter(skipped: number): PlanetState {
    return this.sources[(this.nextSource + skipped) % this.sources.length];
  }

  likelyTargets(from: PlanetState): number[] {
    return [this.latest[from.id].to, this.latestTarget];
  }

  likelyCounts(from: PlanetState, to: PlanetState): number[] {
    const garrison = this.board.wholeShips(from);
    const { sent, left } = this.latest[from.id];
    return [garrison >> 1, garrison - left, sent, garrison, garrison - 1, this.board.wholeShips(to) + 1];
  }

  launch(player: number, from: PlanetState, to: PlanetState, ships: number): void {
    const { board } = this;
    const next = board.fleets.length;
    this.referee.repeatLaunch(player, from, to, ships);
    if (board.fleets[next]?.launched !== ships) throw new Error(`launch ${next + 1} is against the rules`);
    this.latest[from.id] = { to: to.id, sent: ships, left: board.wholeShips(from) };
    this.latestTarget = to.id;
    this.nextSource = this.sources.indexOf(from) + 1;
  }

  private passUntil(tick: number): void {
    playUntil(this.referee, this.passingSeats, tick);
  }
}
