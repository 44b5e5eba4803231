import type { Game } from '../../sdk/games/game.ts';
import { gameById } from '../../sdk/games/index.ts';
import { DRAW } from '../record.ts';
import { type BenchReport, BINS, type OpponentSummary, QUANTILES } from '../summary.ts';
import { counted, countedMatches, paint, printable } from './style.ts';
import { table } from './table.ts';
import { formatTrouble } from './troubles.ts';

const BAR_WIDTH = 16;
const HISTOGRAMS_ABREAST = 3;
const WORST_SHOWN = 3;

export function formatBench(report: BenchReport): string {
  const game = gameById(report.game) as Game;
  const opponents = report.opponents.filter((opponent) => opponent.matches > 0);
  const played = opponents.reduce((sum, opponent) => sum + opponent.matches, 0);
  const heading = `${paint('bold', printable(report.bot))} in ${game.title}, seed ${report.seed}`;
  const planned = report.planned * report.opponents.length;
  const extent = report.interrupted
    ? `Interrupted after ${played} of ${countedMatches(planned)}`
    : countedMatches(played);
  const footer = `${extent} in ${report.seconds.toFixed(1)} s, stored in ${printable(report.folder)}`;
  if (played === 0) return `${heading}\n\n${footer}`;

  const troubles = opponents.flatMap(({ name, troubles }) =>
    troubles.map((trouble) =>
      trouble.by === 'bot'
        ? formatTrouble(game, report.bot, name, trouble)
        : formatTrouble(game, name, report.bot, trouble),
    ),
  );
  const sections = [
    heading,
    scoreTable(opponents),
    sampleNotes(opponents),
    ...histograms(opponents),
    worstMatches(opponents),
    ...troubles,
    footer,
  ];
  return sections.filter(Boolean).join('\n\n');
}

function scoreTable(opponents: readonly OpponentSummary[]): string {
  const head = [
    'opponent',
    'mean',
    '95% interval',
    'wins',
    'draws',
    'losses',
    'faults',
    ...QUANTILES.map((percent) => `p${percent}`),
  ];
  const rows = opponents.map(({ name, mean, ci95: [low, high], wins, draws, losses, faults, quantiles }) => [
    printable(name),
    paint(['bold', low > DRAW ? 'green' : high < DRAW ? 'red' : 'yellow'], (mean ?? 0).toFixed(1)),
    // Rounded outwards, so that it is never shown narrower than it is.
    `${(Math.floor(10 * low) / 10).toFixed(1)} to ${(Math.ceil(10 * high) / 10).toFixed(1)}`,
    wins,
    draws,
    losses,
    faults > 0 ? paint('red', String(faults)) : faults,
    ...QUANTILES.map((percent) => Math.round(quantiles[percent])),
  ]);
  return table(head, rows, 'l'.padEnd(head.length, 'r'));
}

function sampleNotes(opponents: readonly OpponentSummary[]): string {
  return opponents
    .filter(({ sampleSize, matches }) => sampleSize < matches)
    .map(
      ({ name, sampleSize }) =>
        `Against ${printable(name)}, the interval rests on ${counted(sampleSize, 'distinct pair')} of matches on the supplied maps.`,
    )
    .join('\n');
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

function worstMatches(opponents: readonly OpponentSummary[]): string {
  const rows = opponents.flatMap(({ name, worst }) =>
    worst
      .filter(({ score }) => score < 100)
      .slice(0, WORST_SHOWN)
      .map(({ score, seed, command }) => [printable(name), score, seed, printable(command)]),
  );
  return rows.length === 0 ? '' : table(['worst vs', 'score', 'seed', 'to play it again'], rows, 'lrrl');
}
