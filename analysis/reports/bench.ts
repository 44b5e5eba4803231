import { differenceOf, type Estimate } from '../interval.ts';
import { type OpponentSummary, Scoreboard } from '../summary.ts';
import { type Weaknesses, WeaknessSearch } from '../weakness/search.ts';
import type { RunFacts, RunPlan, Study } from './study.ts';

/** The bot's previous version, and how that scored under the same conditions. */
export interface PreviousVersion {
  readonly hash: string;
  /** The command that settles which is better. */
  readonly command: string;
  /** By the opponent's hash. */
  readonly scores: ReadonlyMap<string, Estimate>;
}

export interface Movement {
  readonly since: string;
  readonly command: string;
  /** The change in the mean score. */
  readonly opponents: readonly (Estimate & { readonly name: string })[];
}

export interface BenchFindings {
  readonly bot: string;
  readonly hash: string;
  readonly opponents: readonly OpponentSummary[];
  readonly moved: Movement | null;
  readonly weaknesses: Weaknesses;
}

export type BenchReport = RunFacts & BenchFindings;

export function studyBench(plan: RunPlan, previous?: PreviousVersion): Study<BenchFindings> {
  const scoreboard = new Scoreboard(plan);
  const search = new WeaknessSearch(plan);
  return {
    add(record) {
      scoreboard.add(record);
      // From one position there are no seats, maps or openings to tell apart.
      if (!plan.isFork) search.add(record);
    },
    findings() {
      const opponents = scoreboard.summaries();
      const { name: bot, hash } = plan.bots[0];
      const moved = previous ? movement(opponents, previous) : null;
      return { bot, hash, opponents, moved, weaknesses: search.findings() };
    },
  };
}

function movement(opponents: readonly OpponentSummary[], { hash, command, scores }: PreviousVersion): Movement {
  return {
    since: hash,
    command,
    opponents: opponents.flatMap(({ name, hash, mean, ci95 }) => {
      const before = scores.get(hash);
      return before && mean !== null ? [{ name, ...differenceOf({ mean, ci95 }, before) }] : [];
    }),
  };
}
