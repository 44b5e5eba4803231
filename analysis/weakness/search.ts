import { DRAW, type MatchRecord } from '../record.ts';
import { type MatchReference, type RunPlan, referenceTo } from '../reports/study.ts';
import { normalBelow } from '../stats/normal.ts';
import { type Trial, Trials } from '../stats/trials.ts';
import { type Contrast, contrast, meanWhere, type Observations, standardised, trend } from './association.ts';
import { changeIn, PHASES, phaseTimes } from './course.ts';
import { MAP_FEATURES, mapFeatures } from './features.ts';

/** The chance that a bot with no weakness is told of one, over everything that is searched. */
const FALSE_ALARM = 0.01;
/** Smaller effects, in points, are not worth a reader's time even when they are certain. */
const MIN_EFFECT = 2;
/** Enough to find an effect of a few points, and a bound on the time and memory that the search takes. */
const MAX_MATCHES = 6000;
const MAX_FIGURES = 64;
/** Enough to tell when a phase usually begins and ends. */
const TYPICAL_MAPS = 200;

export interface WeakSpot extends Contrast {
  readonly name: string;
  readonly weakWhen: 'high' | 'low';
  /** Corrected for the number of things searched. */
  readonly p: number;
}

export interface WeakPhase {
  readonly name: string;
  /** In game time, on a typical map. The last phase has no end. */
  readonly from: number;
  readonly to: number | null;
  /** The mean change in the bot's share of all ships, in percentage points. */
  readonly change: number;
  readonly p: number;
}

export interface MatchToWatch extends MatchReference {
  /** As `--match` takes it. */
  readonly match: number;
  readonly opponent: string;
  readonly why: string;
}

/** Each list has the clearest weakness first, and is empty if none was found. */
export interface Weaknesses {
  /** How many matches were searched. */
  readonly matches: number;
  readonly features: readonly WeakSpot[];
  /** The bot's own. They are kept apart, since a figure may as well follow from losing as cause it. */
  readonly figures: readonly WeakSpot[];
  readonly phases: readonly WeakPhase[];
  readonly watch: readonly MatchToWatch[];
}

interface Candidate {
  readonly name: string;
  readonly values: Float64Array;
  readonly observations: Observations;
}

/** Looks for what the bot's poor scores have in common. */
export class WeaknessSearch {
  private readonly plan: RunPlan;
  private readonly grouping: Trials;
  private readonly trials: Trial[] = [];

  constructor(plan: RunPlan) {
    this.plan = plan;
    this.grouping = new Trials(plan.pairings.length, plan.suppliedMaps);
  }

  add(record: MatchRecord): void {
    if (this.trials.length * this.grouping.matchesEach >= MAX_MATCHES) return;
    const trial = this.grouping.add(record);
    if (trial) this.trials.push(trial);
  }

  findings(): Weaknesses {
    const records = this.trials.flatMap((trial) => trial.records);
    const column = (value: (record: MatchRecord) => number): Float64Array => new Float64Array(records.map(value));
    const trialOf = (row: number): number => Math.floor(row / this.grouping.matchesEach);
    const observations: Observations = {
      pairingCount: this.plan.pairings.length,
      scores: column(({ score }) => score),
      pairings: new Int32Array(records.map(({ pairing }) => pairing)),
      clusters: new Int32Array(records.map((_, row) => this.trials[trialOf(row)].id)),
    };
    // However often a supplied map is played, it is one example of its features.
    const maps = this.plan.suppliedMaps || Infinity;
    const byMap = { ...observations, clusters: new Int32Array(records.map((_, row) => trialOf(row) % maps)) };
    const features: Candidate[] = [
      { name: 'seat', values: column(({ seat }) => seat), observations },
      ...this.featureColumns(records).map((values, at) => ({ name: MAP_FEATURES[at], values, observations: byMap })),
    ];
    const figures = figureNames(records).map((name) => ({
      name,
      values: column(({ figures }) => (figures && Object.hasOwn(figures, name) ? figures[name] : Number.NaN)),
      observations,
    }));

    // Bonferroni's correction.
    const searched = features.length + figures.length + PHASES.length;
    const pOf = (z: number): number => Math.min(1, 2 * normalBelow(-Math.abs(z)) * searched);
    const phases = PHASES.flatMap(({ name }, phase) => {
      const changes = column((record) => (record.standings ? changeIn(phase, record) : 0));
      const [change, p] = [meanWhere(changes, () => true), pOf(standardised(changes, observations.clusters))];
      if (!(p < FALSE_ALARM && change <= -MIN_EFFECT)) return [];
      const maps = records.slice(0, TYPICAL_MAPS).map((record) => this.plan.mapOf(record));
      return [{ name, ...phaseTimes(this.plan.game.rules, maps, phase), change, p }];
    });
    const weakFeatures = weakSpots(features, pOf);
    const leading = features.find(({ name }) => name === weakFeatures[0]?.name);
    return {
      matches: records.length,
      features: weakFeatures,
      figures: weakSpots(figures, pOf),
      phases: phases.sort((a, b) => a.change - b.change),
      watch: this.toWatch(records, leading && { ...weakFeatures[0], values: leading.values }),
    };
  }

  /** Maps are made again from their seeds, which costs the matches nothing. */
  private featureColumns(records: readonly MatchRecord[]): Float64Array[] {
    const columns = MAP_FEATURES.map(() => new Float64Array(records.length));
    let features: number[] = [];
    for (let row = 0; row < records.length; row++) {
      const record = records[row];
      if (record.pairing === 0) features = mapFeatures(this.plan.game.rules, this.plan.mapOf(record), record.seat);
      for (let at = 0; at < columns.length; at++) columns[at][row] = features[at];
    }
    return columns;
  }

  private toWatch(records: readonly MatchRecord[], leading?: WeakSpot & { values: Float64Array }): MatchToWatch[] {
    const watch = new Map<MatchRecord, string>();
    const pick = (why: string, interest: (record: MatchRecord, row: number) => number): void => {
      let [best, most] = [-1, -Infinity];
      for (let row = 0; row < records.length; row++) {
        const record = records[row];
        const value = record.score < DRAW && !watch.has(record) ? interest(record, row) : Number.NaN;
        if (value > most) [best, most] = [row, value];
      }
      if (most >= 0) watch.set(records[best], why);
    };
    if (leading) {
      const sign = leading.weakWhen === 'high' ? 1 : -1;
      pick('first weakness', (_, row) => sign * (leading.values[row] - leading.threshold));
    }
    pick('lead thrown away', ({ standings = [] }) => Math.max(...standings) - (DRAW + 5));
    return [...watch].map(([record, why]) => ({
      match: record.match * this.plan.pairings.length + record.pairing + 1,
      opponent: this.plan.bots[this.plan.pairings[record.pairing].theirs[0]].name,
      why,
      ...referenceTo(this.plan, record),
    }));
  }
}

function figureNames(records: readonly MatchRecord[]): string[] {
  const names = new Set(records.flatMap(({ figures }) => (figures ? Object.keys(figures) : [])));
  return [...names].slice(0, MAX_FIGURES);
}

function weakSpots(candidates: readonly Candidate[], pOf: (z: number) => number): WeakSpot[] {
  return candidates
    .map((candidate) => ({ ...candidate, z: trend(candidate.observations, candidate.values) }))
    .filter(({ z }) => pOf(z) < FALSE_ALARM)
    .sort((a, b) => Math.abs(b.z) - Math.abs(a.z))
    .map(({ name, values, observations, z }): WeakSpot => {
      const weakWhen = z < 0 ? 'high' : 'low';
      return { name, weakWhen, ...contrast(observations, values, weakWhen), p: pOf(z) };
    })
    .filter(({ score, otherwise }) => otherwise - score >= MIN_EFFECT);
}
