import { gameOf } from '../../sdk/games/index.ts';
import type { BenchReport } from '../reports/bench.ts';
import type { QualifyReport } from '../reports/qualify.ts';
import { describeMovement, formatWins } from '../terminal/bench.ts';
import { DROPPED_HEAD, describeDropped, droppedRows, formatChance, verdict } from '../terminal/qualify.ts';
import { countedMatches } from '../terminal/style.ts';
import { describeExample, describePhase, weakRows } from '../terminal/weaknesses.ts';
import { type Content, html, type Markup } from './markup.ts';
import { type EmbeddedMatch, matchCard } from './matches.ts';
import { command, gauge, headline, plain, section, table } from './parts.ts';
import { scores } from './scores.ts';

export function benchSections(report: BenchReport, matches: readonly EmbeddedMatch[]): Content {
  const { fork, opponents, moved } = report;
  if (fork) return [html`<p class="lines">${formatWins(opponents)}</p>`, scores(opponents)];
  const movement =
    moved &&
    html`<section><p>${plain(describeMovement(moved))}</p><p>To be sure:</p>${command(moved.command)}</section>`;
  return [scores(opponents), movement, report.weaknesses.matches > 0 && weaknesses(report, matches)];
}

export function qualifySections(report: QualifyReport): Content {
  const { passChance, passChanceCi95, required, passed } = report;
  if (passChance === null) return html`<p>Too few matches for a chance of passing.</p>`;
  return [
    headline(
      passed ? 'good' : 'bad',
      formatChance(passChance),
      html`<p>${plain(verdict(report, passChance))}</p>`,
      gauge(passChance, passChanceCi95, [0, 1], required),
    ),
    section('Where the points go', table(DROPPED_HEAD, droppedRows(report)), html`<p>${describeDropped(report)}</p>`),
  ];
}

function weaknesses(report: BenchReport, embedded: readonly EmbeddedMatch[]): Markup {
  const game = gameOf(report);
  const { matches, phases, watch } = report.weaknesses;
  const rows = weakRows(report.weaknesses);
  const examples = watch.map((example) => {
    const index = embedded.findIndex(({ number }) => number === example.match);
    return html`<article class="to-watch"><h3>To watch: ${example.why}</h3><p>${describeExample(game, example)}</p>
${index >= 0 && matchCard(embedded[index], index, 'own bot')}${command(example.command)}</article>`;
  });
  return section(
    'Weaknesses',
    rows.length === 0
      ? html`<p>No weak seat or kind of map was found in ${countedMatches(matches)}.</p>`
      : table(['weak when', 'mean', 'otherwise'], rows),
    phases.map((phase) => html`<p>${describePhase(game, phase)}</p>`),
    examples.length > 0 && html`<div class="cards">${examples}</div>`,
  );
}
