import { gameOf } from '../../sdk/games/index.ts';
import type { QualifyReport } from '../reports/qualify.ts';
import { formatMovement } from './bench.ts';
import { formatInterval } from './numbers.ts';
import { formatRun, scoreTable } from './run.ts';
import { paint, printable } from './style.ts';
import { table } from './table.ts';
import { formatWeaknesses } from './weaknesses.ts';

/** Rounded down, so that a chance that falls short never reads as enough. */
export const formatChance = (chance: number): string => `${(Math.floor(1000 * chance + 1e-9) / 10).toFixed(1)}%`;

export function formatQualify(report: QualifyReport): string {
  const sections =
    report.passChance === null
      ? ['Too few matches for a chance of passing.', scoreTable(report.opponents)]
      : [
          verdict(report, report.passChance),
          `${table(DROPPED_HEAD, droppedRows(report), 'lrrrr')}\n${describeDropped(report)}`,
          scoreTable(report.opponents),
          formatMovement(report),
          formatWeaknesses(gameOf(report), report.weaknesses),
        ];
  return formatRun(report, report.bot, sections, report.opponents);
}

export function verdict(report: QualifyReport, chance: number): string {
  const { passed, passChanceCi95, required, passMark, mostPoints, rounds, standIns } = report;
  const [low, high] = passChanceCi95;
  const word = passed ? paint(['bold', 'green'], 'Passed') : paint(['bold', 'red'], 'Not passed');
  const interval = formatInterval([100 * low, 100 * high]);
  const [stands, bots] = standIns.length === 1 ? ['stands', 'bot'] : ['stand', 'bots'];
  return [
    `${word}: the chance of qualifying is ${formatChance(chance)} (95% interval ${interval}).`,
    `To qualify, ${rounds} rounds against each opponent must total at least ${passMark} of ${mostPoints}.`,
    `A pass here needs a chance of ${formatChance(required)}.`,
    low < required && required < high && 'The interval lies on both sides of that. More matches (-n) would narrow it.',
    standIns.length > 0 &&
      `${standIns.join(' and ')} ${stands} in for the organisers' unpublished ${bots},\nwhich may play differently.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const DROPPED_HEAD = ['opponent', 'points dropped', 'in losses and draws', 'in wins', 'chance if perfect'];

export const droppedRows = ({ dropped }: QualifyReport): string[][] =>
  dropped.map(({ name, inLosses, inWins, chanceIfPerfect }) => [
    printable(name),
    ...[inLosses + inWins, inLosses, inWins].map((points) => points.toFixed(1)),
    formatChance(chanceIfPerfect),
  ]);

export function describeDropped({ dropped, passMark, mostPoints }: QualifyReport): string {
  const total = dropped.reduce((sum, { inLosses, inWins }) => sum + inLosses + inWins, 0);
  return [
    `It drops ${total.toFixed(1)} points on average, and can spare ${mostPoints - passMark}.`,
    '"If perfect" means that it drops no points against that opponent.',
  ].join('\n');
}
