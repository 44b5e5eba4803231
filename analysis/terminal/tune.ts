import type { RunFacts } from '../reports/study.ts';
import type { Check, TuneFindings } from '../reports/tune.ts';
import { formatInterval, signed } from './numbers.ts';
import { formatRun } from './run.ts';
import { countedMatches, paint, printable } from './style.ts';
import { table } from './table.ts';

const LEVELS = '▁▂▃▄▅▆▇█';

export const tuneTitle = ({ bot, opponents }: TuneFindings): string => `Tuning ${bot} against ${opponents.join(', ')}`;

export const parameterHead = ({ check }: TuneFindings): string[] => [
  'parameter',
  'range',
  'before',
  check ? 'tuned' : 'so far',
];

export const parameterRows = ({ parameters, before, values }: TuneFindings): [string, string, number, number][] =>
  Object.entries(parameters).map(([name, { min, max }]) => [name, `${min} to ${max}`, before[name], values[name]]);

export const formatDifference = ({ difference }: Check): string =>
  `${signed(difference.mean)} points (95% interval ${formatInterval(difference.ci95, 1, signed)})`;

export const describeFaults = (faults: number): string =>
  `The bot had a fault in ${countedMatches(faults)}. Find the values that cause it with --param.`;

export const describeOneGeneration = (score: number): string =>
  `The search played one generation, whose candidates scored ${score.toFixed(1)} on average.`;

/** The check then played the same values twice, so it has no difference to tell of. */
export const foundNothingNew = ({ before, values }: TuneFindings): boolean =>
  Object.keys(values).every((name) => values[name] === before[name]);

export const describeSameValues = ({ before }: Check): string =>
  `The search ended on the values that the bot has already.\nThey score ${before.toFixed(1)} on seeds that the search never saw.`;

export function formatTune(report: RunFacts & TuneFindings): string {
  const { faults } = report;
  const sections = [
    table(parameterHead(report), parameterRows(report), 'lrrr'),
    formatProgress(report.progress),
    faults > 0 ? paint('red', describeFaults(faults)) : '',
    formatVerdict(report),
  ];
  return formatRun(report, tuneTitle(report), sections, []);
}

function formatProgress(progress: readonly number[]): string {
  if (progress.length === 0) return '';
  if (progress.length === 1) return describeOneGeneration(progress[0]);
  const [low, high] = [Math.min(...progress), Math.max(...progress)];
  const bars = progress.map((score) => LEVELS[Math.round(((LEVELS.length - 1) * (score - low)) / (high - low || 1))]);
  return `Candidates' mean score by generation: ${progress[0].toFixed(1)} ${paint('cyan', bars.join(''))} ${progress.at(-1)?.toFixed(1)}`;
}

function formatVerdict(findings: TuneFindings): string {
  const { check } = findings;
  if (check === null) return '';
  if (foundNothingNew(findings)) return `${describeSameValues(check)}\n${describeOutcome(findings)}`;
  const { before, after } = check;
  const figures = `On seeds that the search never saw: ${before.toFixed(1)} before, ${after.toFixed(1)} tuned.\nThat is ${formatDifference(check)}.`;
  return `${figures}\n${describeOutcome(findings)}`;
}

/** What became of the tuned values, why, and what to do next. */
export function describeOutcome(findings: TuneFindings): string {
  const { verdict, written, file, progress } = findings;
  const advice = progress.every((score) => score === 100)
    ? '\nEvery candidate won every match, so try a stronger opponent (--vs).'
    : ' More matches (-n) may help.';
  if (foundNothingNew(findings)) return `${paint('yellow', 'No change,')} so nothing was written.${advice}`;
  if (written)
    return `${paint('green', 'Better.')} The bot and pack now use these values, from\n${printable(file ?? '')}`;
  const obstacle =
    file === null
      ? 'this bot has no folder of yours for the values'
      : 'the bot or its values have changed since the run began';
  if (verdict === 'better')
    return `${paint('green', 'Better,')} but ${obstacle},\nso nothing was written. Try them with --param.`;
  return `${paint('yellow', verdict === 'worse' ? 'Worse,' : 'Not clearly better,')} so nothing was written.${advice}`;
}
