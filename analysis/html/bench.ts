import type { BenchReport } from '../reports/bench.ts';
import type { QualifyReport } from '../reports/qualify.ts';
import { formatMovement, formatWins } from '../terminal/bench.ts';
import { signed } from '../terminal/numbers.ts';
import { DROPPED_HEAD, DROPPED_KEY, droppedRows, formatChance, verdict } from '../terminal/qualify.ts';
import { countedMatches } from '../terminal/style.ts';
import { weakRows } from '../terminal/weaknesses.ts';
import { type Content, html, type Markup } from './markup.ts';
import { command, gauge, headline, plain, section, table } from './parts.ts';
import { scores } from './scores.ts';

export function benchSections(report: BenchReport): Content {
  if (report.fork) return [html`<p class="lines">${formatWins(report.opponents)}</p>`, scores(report.opponents)];
  const movement = plain(formatMovement(report));
  return [scores(report.opponents), movement && html`<p class="lines">${movement}</p>`, weaknesses(report)];
}

export function qualifySections(report: QualifyReport): Content {
  const { passChance, passChanceCi95, required, passed } = report;
  if (passChance === null) return [html`<p>Too few matches for a chance of passing.</p>`, scores(report.opponents)];
  return [
    headline(
      passed ? 'good' : 'bad',
      formatChance(passChance),
      html`<p>${plain(verdict(report, passChance))}</p>`,
      gauge(passChance, passChanceCi95, [0, 1], required),
    ),
    section('Where the points go', table(DROPPED_HEAD, droppedRows(report)), html`<p>${DROPPED_KEY}</p>`),
    benchSections(report),
  ];
}

function weaknesses({ weaknesses }: BenchReport): Markup {
  const { matches, phases, watch } = weaknesses;
  const rows = weakRows(weaknesses);
  const examples = watch.map(({ why, opponent, score, command: line }) => [why, opponent, score, command(line)]);
  return section(
    'Weaknesses',
    rows.length === 0
      ? html`<p>No weak seat or kind of map was found in ${countedMatches(matches)}.</p>`
      : table(['weak when', 'mean', 'otherwise'], rows),
    phases.map(({ name, change }) => html`<p>It loses ground in the ${name}: ${signed(change)} points.</p>`),
    examples.length > 0 && table(['to watch', 'against', 'score', 'to play it again'], examples),
  );
}
