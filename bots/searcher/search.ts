// A *search* chooses the move for the next period, while the present move is being played. One look is too short for
// that. So its steps are generators: they pause after each simulated period, and `think` decides how far they get.
//
// A *rollout* plays one move in a simulation, then lets two champions play on, and measures our *advantage*.

import type { Match, World } from 'sw-bench';
import { nextEnemyLook, surpriseOf } from './enemy.ts';
import { candidates, type Move, USUAL } from './moves.ts';
import { type Params, timeOf } from './parameters.ts';

type Steps<Result> = Generator<void, Result>;

/** With this much advantage for either side, the game is decided. */
const DECISIVE = 0.6;
const FINAL_ROUNDS = 3;

export class Search {
  /** When the chosen move begins. */
  readonly startsAt: number;
  /** The best so far, so that the search can stop at any moment. */
  choice = USUAL;
  private readonly world: World;
  private readonly params: Params;
  private readonly present: Move;
  private readonly beganAt: number;
  private readonly steps: Steps<void>;
  private prediction: World | undefined;
  private nextLook = 0;

  /** One that is not trusted only predicts the present period. */
  constructor(world: World, params: Params, present: Move, isTrusted: boolean) {
    this.world = world;
    this.params = params;
    this.present = present;
    this.beganAt = world.time;
    this.startsAt = world.time + timeOf(world, params.period);
    this.steps = this.run(isTrusted);
  }

  /** Simulates that many periods, or fewer if it finishes. `nextLook` is when this bot next gives orders. */
  resume(periods: number, nextLook: number): void {
    // On a real clock, a late call can come after the period is over.
    if (this.world.time >= this.startsAt) return;
    this.nextLook = nextLook;
    for (let period = 0; period < periods; period++) this.steps.next();
  }

  /** For the end of the period: how badly it predicted the enemy. */
  surprise(): number | undefined {
    return this.prediction && surpriseOf(this.world, this.prediction, this.beganAt, this.startsAt);
  }

  private *run(isTrusted: boolean): Steps<void> {
    const { world, params } = this;
    if (Math.abs(this.advantageIn(world)) > DECISIVE) return;
    const start = yield* this.predictStart();
    this.prediction = start.world(world.seat);
    if (!isTrusted) return;
    const better = yield* this.tryEachMove(start);
    if (better.length > 0 && !world.rules.turnBased) yield* this.holdFinal(better.slice(0, params.finalists));
  }

  /** Gives each move one rollout. Returns those that beat the usual move, the best first. */
  private *tryEachMove(start: Match): Steps<Move[]> {
    const { world, params } = this;
    const first = yield* this.begin(start, USUAL);
    const tried = new Set([this.fleetsIn(first)]);
    const usual = yield* this.finish(first, params.depth);
    if (usual > params.comfortable) return [];

    const better: { move: Move; gain: number }[] = [];
    for (const move of candidates(start.world(world.seat), params.targets)) {
      const match = yield* this.begin(start, move);
      // Many moves send the same fleets, and those would end the same.
      const fleets = this.fleetsIn(match);
      if (tried.has(fleets)) continue;
      tried.add(fleets);
      const gain = (yield* this.finish(match, params.depth)) - usual;
      if (gain <= 0) continue;
      better.push({ move, gain });
      better.sort((a, b) => b.gain - a.gain);
      // A turn game has no luck, so there one rollout is proof enough.
      if (world.rules.turnBased && better[0].gain > params.margin) this.choice = better[0].move;
    }
    return better.map(({ move }) => move);
  }

  /** The best of many rollouts was probably lucky. So the finalists play again, for longer and with new luck. */
  private *holdFinal(finalists: readonly Move[]): Steps<void> {
    const moves = [USUAL, ...finalists];
    const totals = moves.map(() => 0);
    for (let round = 0; round < FINAL_ROUNDS; round++) {
      const start = yield* this.predictStart();
      for (const [index, move] of moves.entries())
        totals[index] += yield* this.finish(yield* this.begin(start, move), this.params.finalDepth);
      totals[0] += this.params.margin;
      this.choice = moves[totals.indexOf(Math.max(...totals))];
    }
  }

  /** The match as it should stand when the next move begins. Each call draws new luck. */
  private *predictStart(): Steps<Match> {
    const { world, present, startsAt } = this;
    const match = world.simulate();
    // Each side joins in when it should really look next. That decides who reacts first.
    const ours = Math.min(startsAt, this.nextLook);
    const theirs = Math.min(startsAt, nextEnemyLook(world) ?? ours);
    const first = ours < theirs ? { me: present } : { enemy: USUAL };
    match.play({}, Math.min(ours, theirs));
    match.play(first, { until: Math.max(ours, theirs), thinkEvery: timeOf(world, 1) });
    return yield* this.play(match, present, startsAt);
  }

  /** A rollout's first period. Clones of one start have the same luck, so only the moves differ. */
  private *begin(start: Match, move: Move): Steps<Match> {
    return yield* this.play(start.clone(), move);
  }

  /** The rest of a rollout, and the advantage that it ends in. */
  private *finish(match: Match, periods: number): Steps<number> {
    for (let period = 1; period < periods && !match.isOver; period++) yield* this.play(match, USUAL);
    return this.advantageIn(match.world(this.world.seat));
  }

  /** Both sides look at the champion's real pace. A coarser one is cheaper, but it picks clearly worse moves. */
  private *play(match: Match, move: Move, until = match.time + timeOf(this.world, this.params.period)): Steps<Match> {
    match.play({ me: move, enemy: USUAL }, { until, thinkEvery: timeOf(this.world, 1) });
    yield;
    return match;
  }

  private fleetsIn(match: Match): string {
    const { fleets } = match.world(this.world.seat);
    return fleets.map(({ from, to, ships }) => `${from.id} ${to.id} ${ships}`).join();
  }

  /** From -1 to 1: our lead as a share of all ships, once the planets have grown for a while. */
  private advantageIn({ forecast, planets, time }: World): number {
    const later = time + timeOf(this.world, this.params.tail);
    let total = 1;
    for (const planet of planets) {
      const { owner, ships } = forecast.at(planet, later);
      if (owner !== 'neutral') total += ships;
    }
    return forecast.lead(later) / total;
  }
}
