import { mean } from 'simple-statistics';
import { including } from '../interval.ts';
import { DRAW } from '../record.ts';
import { Bootstrap, type ScoreCounts } from '../stats/bootstrap.ts';
import { type Bounds, outcomeOf } from '../stats/elo.ts';
import { fitRatings } from '../stats/ratings.ts';
import { Trials } from '../stats/trials.ts';
import { type OpponentSummary, Scoreboard } from '../summary.ts';
import type { RunFacts, RunPlan, Study } from './study.ts';
import { type TeamTotals, totalsOf } from './team-totals.ts';

export interface Rating extends TeamTotals {
  /** From 1. Equal ratings share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly hash: string;
  /** In Elo, where the field's mean is 0. */
  readonly rating: number;
  readonly ci95: Bounds;
  /** Whether its lead over the next bot has an interval above 0. Overlapping intervals cannot tell that. */
  readonly clearOfNext: boolean;
  /** Its mean score over the opponents that it met. */
  readonly mean: number;
  /** Its mean score against each bot, in the order of the ratings. Null where they did not meet. */
  readonly against: readonly (number | null)[];
}

/** An entrant that did not build or start, and so played no match. */
export interface LeftOut {
  readonly name: string;
  readonly cause: string;
}

export interface TournamentSettings {
  readonly leftOut?: readonly LeftOut[];
}

export interface TournamentFindings {
  /** Best first. Empty until every pairing has played. */
  readonly ratings: readonly Rating[];
  readonly pairings: readonly OpponentSummary[];
  readonly leftOut: readonly LeftOut[];
}

export type TournamentReport = RunFacts & TournamentFindings;

/** Half a trial won and half a trial lost in each pairing keep ratings finite after a clean sweep. */
const IMAGINED_TRIALS = 0.5;
/** Ratings that are closer differ only by where the fit stopped. */
const SAME_ELO = 0.05;

export function studyTournament(plan: RunPlan, { leftOut = [] }: TournamentSettings = {}): Study<TournamentFindings> {
  const scoreboard = new Scoreboard(plan);
  const trials = new Trials(plan.pairings.length, plan.suppliedMaps, plan.bothSeats);
  const bootstrap = new Bootstrap(plan.pairings.length);
  return {
    add(record) {
      scoreboard.add(record);
      const trial = trials.add(record);
      if (trial) bootstrap.add(trial, outcomeOf);
    },
    findings() {
      const pairings = scoreboard.summaries();
      const evidence = bootstrap.isEmpty ? firstRound(plan, trials) : bootstrap;
      return { ratings: evidence.isEmpty ? [] : rate(plan, evidence, pairings), pairings, leftOut };
    },
  };
}

/** With one match for each pairing there is no whole trial, but there is a result. */
function firstRound({ pairings }: RunPlan, { unfinished }: Trials): Bootstrap {
  const bootstrap = new Bootstrap(pairings.length);
  const records = unfinished.slice(0, pairings.length);
  if (records.length === pairings.length) bootstrap.add({ records, id: 0, repeats: 0 }, outcomeOf);
  return bootstrap;
}

function rate(plan: RunPlan, bootstrap: Bootstrap, summaries: readonly OpponentSummary[]): Rating[] {
  const meetings = plan.pairings.map(({ ours, theirs }) => [ours[0], theirs[0]] as const);
  const bots = plan.bots.slice(0, Math.max(...meetings.flat()) + 1);
  const ratingsFrom = (outcomes: ScoreCounts): number[] =>
    fitRatings(
      bots.length,
      outcomes.map((counts, pairing) => ({
        bots: meetings[pairing],
        wins: [counts[100] + counts[DRAW] / 2, counts[0] + counts[DRAW] / 2],
      })),
    );
  const ratings = ratingsFrom(bootstrap.observed(IMAGINED_TRIALS));
  const ranks = ratings.map((own) => 1 + ratings.filter((other) => other > own + SAME_ELO).length);
  const order = [...bots.keys()].sort((a, b) => ranks[a] - ranks[b]);
  const intervals = bootstrap.intervals((outcomes) => {
    const drawn = ratingsFrom(outcomes);
    return [...drawn, ...order.slice(1).map((next, place) => drawn[order[place]] - drawn[next])];
  });

  const results = bots.map(() => new Map<number, { score: number; wonAll: boolean; lostAll: boolean }>());
  for (const [pairing, [ours, theirs]] of meetings.entries()) {
    const { mean, wins, losses, matches } = summaries[pairing];
    results[ours].set(theirs, { score: mean ?? DRAW, wonAll: wins === matches, lostAll: losses === matches });
    results[theirs].set(ours, { score: 100 - (mean ?? DRAW), wonAll: losses === matches, lostAll: wins === matches });
  }
  return order.map((bot, place) => {
    const own = [...results[bot].values()];
    const [low, high] = including(ratings[bot], intervals[bot]);
    return {
      rank: ranks[bot],
      name: bots[bot].name,
      hash: bots[bot].hash,
      rating: ratings[bot],
      ci95: [own.every(({ lostAll }) => lostAll) ? null : low, own.every(({ wonAll }) => wonAll) ? null : high],
      clearOfNext: place + 1 < order.length && intervals[bots.length + place][0] > 0,
      mean: mean(own.map(({ score }) => score)),
      against: order.map((other) => results[bot].get(other)?.score ?? null),
      ...totalsOf(bots[bot].name, summaries),
    };
  });
}
