import { mean } from 'simple-statistics';
import { including } from '../interval.ts';
import { DRAW } from '../record.ts';
import { Bootstrap, type ScoreCounts } from '../stats/bootstrap.ts';
import { type Bounds, outcomeOf } from '../stats/elo.ts';
import { fitRatings } from '../stats/ratings.ts';
import { Trials } from '../stats/trials.ts';
import { type OpponentSummary, Scoreboard } from '../summary.ts';
import { type Field, fieldOf } from './field.ts';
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
  const field = fieldOf(plan);
  const scoreboard = new Scoreboard(plan);
  const trials = new Trials(plan.pairings.length, plan.suppliedMaps, plan.bothSeats);
  const bootstrap = new Bootstrap(plan.pairings.length);
  return {
    add(record) {
      scoreboard.add(record);
      const trial = trials.add(field.restate(record));
      if (trial) bootstrap.add(trial, outcomeOf);
    },
    findings() {
      const pairings = scoreboard.summaries();
      const evidence = bootstrap.isEmpty ? firstRound(plan, trials) : bootstrap;
      return { ratings: evidence.isEmpty ? [] : rate(field, evidence, pairings), pairings, leftOut };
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

function rate({ bots, meetings }: Field, bootstrap: Bootstrap, summaries: readonly OpponentSummary[]): Rating[] {
  const ratingsFrom = (outcomes: ScoreCounts): number[] =>
    fitRatings(
      bots.length,
      outcomes.map((counts, meeting) => ({
        bots: meetings[meeting].bots,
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

  const scores = bots.map(() => new Map<number, number>());
  for (const { pairing, bots: pair } of meetings)
    for (const [side, bot] of pair.entries()) {
      const { points, matches } = totalsOf(bots[bot].name, [summaries[pairing]]);
      scores[bot].set(pair[1 - side], points / matches);
    }
  return order.map((bot, place) => {
    const { name, hash } = bots[bot];
    const totals = totalsOf(name, summaries);
    const [low, high] = including(ratings[bot], intervals[bot]);
    return {
      rank: ranks[bot],
      name,
      hash,
      rating: ratings[bot],
      ci95: [totals.losses === totals.matches ? null : low, totals.wins === totals.matches ? null : high],
      clearOfNext: place + 1 < order.length && intervals[bots.length + place][0] > 0,
      mean: mean([...scores[bot].values()]),
      against: order.map((other) => scores[bot].get(other) ?? null),
      ...totals,
    };
  });
}
