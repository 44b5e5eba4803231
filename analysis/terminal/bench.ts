import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { BenchReport } from '../reports/bench.ts';
import { BINS, type OpponentSummary } from '../summary.ts';
import { formatTime } from '../time.ts';
import { formatInterval, signed } from './numbers.ts';
import { formatRun, scoreTable } from './run.ts';
import { indent, oneLine, paint, printable } from './style.ts';
import { fits, table } from './table.ts';
import { formatWeaknesses } from './weaknesses.ts';

const BAR_WIDTH = 16;
const HISTOGRAMS_ABREAST = 3;
const WORST_SHOWN = 3;

export function formatBench(report: BenchReport): string {
  const game = gameOf(report);
  const met = report.opponents.filter((opponent) => opponent.matches > 0);
  const sections =
    met.length === 0
      ? []
      : [
          scoreTable(met),
          report.fork ? formatWins(met) : formatMovement(report),
          ...histograms(met),
          worstMatches(game, met),
          report.fork ? '' : formatWeaknesses(game, report.weaknesses),
        ];
  return formatRun(report, report.bot, sections, met);
}

export function formatWins(opponents: readonly OpponentSummary[]): string {
  // Rounded down, so that only a clean sweep reads as 100%.
  const share = ({ wins, matches }: OpponentSummary): number => Math.floor((1000 * wins) / matches) / 10;
  return opponents
    .filter(({ matches }) => matches > 0)
    .map((opponent) => `From there it wins ${share(opponent)}% of its matches against ${printable(opponent.name)}.`)
    .join('\n');
}

export function formatMovement({ moved }: BenchReport): string {
  return moved === null ? '' : `${describeMovement(moved)}\n${paint('dim', `To be sure: ${printable(moved.command)}`)}`;
}

export function describeMovement(moved: NonNullable<BenchReport['moved']>): string {
  const changes = moved.opponents.map(({ name, mean, ci95 }) => {
    const change =
      ci95[0] > 0 || ci95[1] < 0 ? paint(['bold', mean > 0 ? 'green' : 'red'], signed(mean)) : signed(mean);
    return `${change} (${formatInterval(ci95, 1, signed)}) vs ${printable(name)}`;
  });
  return changes.length === 0
    ? 'Changed since its previous version.'
    : `Since its previous version: ${changes.join(', ')}`;
}

function histograms(opponents: readonly OpponentSummary[]): string[] {
  if (opponents.length > HISTOGRAMS_ABREAST)
    return [...histograms(opponents.slice(0, HISTOGRAMS_ABREAST)), ...histograms(opponents.slice(HISTOGRAMS_ABREAST))];
  const rows = BINS.map(([from, to], bin) => [
    from === to ? from : `${from}-${to}`,
    ...opponents.map(({ histogram, matches }) => bar(histogram[bin].matches, matches)),
  ]);
  return [table(['score', ...opponents.map(({ name }) => `vs ${printable(name)}`)], rows, 'r')];
}

function bar(count: number, total: number): string {
  const eighths = Math.ceil((8 * BAR_WIDTH * count) / total);
  const blocks = '█'.repeat(eighths >> 3) + ' ▏▎▍▌▋▊▉'[eighths % 8].trim();
  const padding = ' '.repeat(BAR_WIDTH - blocks.length);
  return `${String(count).padStart(String(total).length)} ${paint('cyan', blocks)}${padding}`;
}

function worstMatches(game: Game, opponents: readonly OpponentSummary[]): string {
  const matches = opponents.flatMap(({ name, worst }) =>
    worst
      .filter(({ score }) => score < 100)
      .slice(0, WORST_SHOWN)
      .map(({ score, seed, turnedAt, command }) => ({
        cells: [oneLine(name), score, seed, turnedAt === null ? '' : formatTime(game, turnedAt, 0)],
        command: printable(command),
      })),
  );
  if (matches.length === 0) return '';
  const head = ['worst vs', 'score', 'seed', 'turned'];
  const beside = table(
    [...head, 'to play it again'],
    matches.map(({ cells, command }) => [...cells, command]),
    'lrrrl',
  );
  if (fits(beside)) return beside;
  const [title, ...rows] = table(
    head,
    matches.map(({ cells }) => cells),
    'lrrr',
  ).split('\n');
  return [title, ...rows.flatMap((row, index) => [row, indent(paint('dim', matches[index].command))])].join('\n');
}
