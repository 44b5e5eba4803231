import { gameOf } from '../../sdk/games/index.ts';
import { DRAW } from '../record.ts';
import type { RunFacts } from '../reports/study.ts';
import { hasRepeats, type OpponentSummary } from '../summary.ts';
import { formatTime } from '../time.ts';
import { formatInterval } from './numbers.ts';
import { formatSlowestReplies } from './slowest-replies.ts';
import { counted, countedMatches, grouped, paint, printable } from './style.ts';
import { fits, table } from './table.ts';
import { formatTrouble } from './troubles.ts';

/** So few that the table fits 80 columns. Beside long names they are left out. */
const QUANTILES = [10, 50, 90];

/** A report's sections, between its heading and the troubles and length of its run. Empty ones are left out. */
export function formatRun(
  facts: RunFacts,
  title: string,
  sections: readonly string[],
  summaries: readonly OpponentSummary[],
): string {
  const game = gameOf(facts);
  const heading = `${paint('bold', printable(title))} in ${setting(facts)}`;
  const troubles = summaries.flatMap(({ bot, name, troubles }) =>
    troubles.map((trouble) =>
      trouble.by === 'bot' ? formatTrouble(game, bot, name, trouble) : formatTrouble(game, name, bot, trouble),
    ),
  );
  return [heading, ...sections, formatSlowestReplies(summaries), ...troubles, footer(facts)]
    .filter(Boolean)
    .join('\n\n');
}

/** The game, the maps, the seed, and any clock on which that does not decide the scores. */
export function setting(facts: RunFacts): string {
  const { fork, suppliedMaps, seed, clocks } = facts;
  const game = gameOf(facts);
  const maps = suppliedMaps === 0 ? '' : `, on ${counted(suppliedMaps, 'supplied map')}`;
  const start = fork && `, from ${printable(fork.match)} at ${formatTime(game, fork.time)} in seat ${fork.seat + 1}`;
  const wall = clocks.find((clock) => clock !== 'virtual');
  const pace = wall === undefined ? '' : `, ${clocks.length > 1 ? 'partly ' : ''}on the ${wall} clock`;
  return `${game.title}${start ?? maps}, seed ${seed}${pace}`;
}

export function footer({ played, plannedInAll, seconds, folder, resume, running }: RunFacts): string {
  const took = seconds === null ? '' : ` in ${seconds.toFixed(1)} s`;
  const stored = `stored in ${printable(folder)}`;
  const extent = `${grouped(played)} of ${countedMatches(plannedInAll)}`;
  if (running) return `Still running: ${extent} so far,\n${stored}`;
  if (resume === null) return `${countedMatches(played)}${took}, ${stored}`;
  return `Interrupted after ${extent}${took},\n${stored}\nTo resume: ${printable(resume)}`;
}

/** `label` gives the first column, which is headed `title`. */
export function scoreTable(
  summaries: readonly OpponentSummary[],
  title = 'opponent',
  label = ({ name }: OpponentSummary): string => name,
): string {
  const met = summaries.filter(({ matches }) => matches > 0);
  if (met.length === 0) return '';
  const quantileNames = QUANTILES.map((percent) => `p${percent}`);
  const head = [title, 'mean', '95% interval', 'wins', 'draws', 'losses', 'faults', ...quantileNames];
  const rows = met.map((summary) => {
    const { mean, ci95, wins, draws, losses, faults, quantiles } = summary;
    return [
      printable(label(summary)),
      paint(['bold', ci95[0] > DRAW ? 'green' : ci95[1] < DRAW ? 'red' : 'yellow'], (mean ?? 0).toFixed(1)),
      formatInterval(ci95),
      wins,
      draws,
      losses,
      faults > 0 ? paint('red', String(faults)) : faults,
      ...QUANTILES.map((percent) => Math.round(quantiles[percent])),
    ];
  });
  const notes = met
    .filter(hasRepeats)
    .map(
      (summary) =>
        `${printable(label(summary))}: matches repeat on these maps, so they count as ${counted(summary.sampleSize, 'distinct pair')}.`,
    );
  const upTo = (columns: number): string =>
    table(
      head.slice(0, columns),
      rows.map((row) => row.slice(0, columns)),
      'l'.padEnd(columns, 'r'),
    );
  const whole = upTo(head.length);
  return [fits(whole) ? whole : upTo(head.length - QUANTILES.length), ...notes].join('\n');
}
