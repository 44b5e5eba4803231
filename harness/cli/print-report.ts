import type { RunFacts } from '../../analysis/reports/study.ts';
import { formatWithAliases } from '../../analysis/terminal/aliases.ts';
import { formatBench } from '../../analysis/terminal/bench.ts';
import { formatCompare } from '../../analysis/terminal/compare.ts';
import { formatQualify } from '../../analysis/terminal/qualify.ts';
import { formatTournament } from '../../analysis/terminal/tournament.ts';
import { formatTune } from '../../analysis/terminal/tune.ts';
import { sidesOf } from '../model/teams.ts';
import type { Manifest } from '../store/manifest.ts';
import { Store } from '../store/store.ts';
import type { CompareReport } from '../studies/compare.ts';
import type { QualifyReport } from '../studies/qualify.ts';
import type { TuneReport } from '../studies/tune.ts';
import { EXIT, VERDICT_EXITS } from './exit-status.ts';

interface Presentation<Report> {
  format(report: Report): string;
  /** For a run that has finished. */
  exitStatus(report: Report): number;
}

const done = (): number => EXIT.done;
const byVerdict = ({ verdict }: CompareReport | TuneReport): number => VERDICT_EXITS[verdict];

/** By command. */
const PRESENTATIONS: Readonly<Record<string, Presentation<RunFacts>>> = {
  bench: { format: formatBench, exitStatus: done },
  qualify: { format: formatQualify, exitStatus: ({ passed }: QualifyReport) => (passed ? EXIT.done : EXIT.failed) },
  compare: { format: formatCompare, exitStatus: byVerdict },
  tournament: { format: formatTournament, exitStatus: done },
  tune: { format: formatTune, exitStatus: byVerdict },
};

export function formatReport(report: RunFacts): string {
  const names = namesIn(new Store().open(report.folder).manifest);
  return formatWithAliases(report, names, PRESENTATIONS[report.command].format);
}

/** A team's second bot goes unnamed in reports. */
function namesIn(manifest: Manifest): string[] {
  const partners = manifest.teams?.flatMap(({ bots }) => bots.slice(1));
  return sidesOf(manifest).flatMap(({ name }, bot) => (partners?.includes(bot) ? [] : name));
}

export function printReport(report: RunFacts, json: boolean | undefined): void {
  console.log(json ? JSON.stringify(report) : formatReport(report));
}

export const exitStatusOf = (report: RunFacts): number =>
  report.interrupted ? EXIT.interrupted : PRESENTATIONS[report.command].exitStatus(report);
