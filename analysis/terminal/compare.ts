import { type CompareReport, sideBySide } from '../reports/compare.ts';
import { formatInterval, roughly, signed } from './numbers.ts';
import { formatRun, scoreTable } from './run.ts';
import { counted, paint, printable } from './style.ts';

const WORDS = {
  better: (): string => paint(['bold', 'green'], 'Better'),
  worse: (): string => paint(['bold', 'red'], 'Worse'),
  undecided: (): string => paint(['bold', 'yellow'], 'Undecided'),
};

export function formatCompare(report: CompareReport): string {
  const { bot, old } = report;
  const summaries = sideBySide(report);
  const sections = [
    [`${WORDS[report.verdict]()}: ${printable(size(report))}`, explanation(report)].filter(Boolean).join('\n'),
    scoreTable(summaries, 'pairing', ({ bot, name }) => `${bot} vs ${name}`),
  ];
  return formatRun(report, `${bot} compared with ${old}`, sections, summaries);
}

export function size({ reason, difference, ci95, bot, old, headToHead, opponents, margin }: CompareReport): string {
  if (reason === 'identical') return `${bot} and ${old} are identical, so there is nothing to play.`;
  if (difference === null) return 'there are too few matches to tell anything.';
  const digits = margin < 1 ? 2 : 1;
  const points = `the difference is ${signed(difference, digits)} points a match (95% interval ${formatInterval(ci95, digits, signed)}).`;
  if (!headToHead) return `${points}\nThat is the mean score of ${bot} less that of ${old}, on the same seeds.`;
  const { elo, ci95: bounds } = opponents[0].elo;
  const range = formatInterval(bounds, 0, signed);
  const rating = elo === null ? `${range} Elo` : `${signed(elo, 0)} Elo (${range})`;
  const { wins, losses } = opponents[0];
  const [oftener, wider] = wins > losses ? [bot, old] : [old, bot];
  const clash =
    (wins - losses) * difference < 0
      ? `\nThe signs differ because ${oftener} wins more often, and ${wider} by more.\nThe verdict goes by points.`
      : '';
  return `${points}\nThat is the mean score of ${bot} less an even 50.\nBy wins and losses it is ${rating}.${clash}`;
}

export function explanation({ reason, margin, matchesNeeded, interrupted, running }: CompareReport): string {
  if (reason === 'within-margin') return `Any difference is smaller than the margin of ${counted(margin, 'point')}.`;
  if (reason === 'repeating')
    return 'The matches only repeat themselves on these maps. Supply more, or leave out --map.';
  if (reason !== 'too-few-matches' || matchesNeeded === null) return '';
  const advice = interrupted || running ? '' : ' Raise -n, or widen --margin.';
  return `An answer would take about ${roughly(matchesNeeded, 2)} more matches.${advice}`;
}
