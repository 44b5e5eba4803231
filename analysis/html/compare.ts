import type { Interval } from '../interval.ts';
import { type CompareFindings, type CompareReport, sideBySide } from '../reports/compare.ts';
import { explanation, size } from '../terminal/compare.ts';
import { signed } from '../terminal/numbers.ts';
import { countedMatches } from '../terminal/style.ts';
import { type Content, html, type Markup } from './markup.ts';
import { headline, percentAlong, section } from './parts.ts';
import { scores } from './scores.ts';

/** A run's findings as they stood after so many matches. */
export interface Checkpoint<Findings = object> {
  readonly played: number;
  readonly findings: Findings;
}

/** As a percentage of the chart's height. The zero line hides a thinner one. */
const MIN_VISIBLE_BAND = 3;

export const VERDICTS = {
  better: ['good', 'Better'],
  worse: ['bad', 'Worse'],
  undecided: ['even', 'Undecided'],
} as const;

export function compareSections(report: CompareReport, history: readonly Checkpoint<CompareFindings>[]): Content {
  const [tone, word] = VERDICTS[report.verdict];
  const known = history.filter(({ findings }) => findings.difference !== null);
  return [
    headline(tone, word, html`<p>${size(report).replace(/^the(re)? /, 'The$1 ')} ${explanation(report)}</p>`),
    known.length > 1 && section('How the evidence grew', progress(report, known, tone)),
    scores(sideBySide(report)),
  ];
}

function progress(
  { margin, ci95, played }: CompareReport,
  history: readonly Checkpoint<CompareFindings>[],
  tone: string,
): Markup {
  // The first intervals span everything, so the scale is set by the last.
  const reach = Math.min(100, Math.ceil(Math.max(...ci95.map(Math.abs), margin) + 1.5 * (ci95[1] - ci95[0])));
  const scale: Interval = [reach, -reach];
  const curve = (value: (findings: CompareFindings) => number): string[] =>
    history.map(
      (at) =>
        `${((100 * at.played) / played).toFixed(2)},${Number.parseFloat(percentAlong(value(at.findings), scale))}`,
    );
  const band = [...curve(({ ci95 }) => ci95[0]), ...curve(({ ci95 }) => ci95[1]).reverse()];
  const marginHeight = (100 * margin) / reach;
  return html`<figure class="card progress ${tone}">
<div class="scale"><span>${signed(reach, 0)}</span><span>0</span><span>${signed(-reach, 0)}</span></div>
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The difference and its interval, by matches played">
<rect y="${50 - marginHeight / 2}" width="100" height="${marginHeight}"/><path d="M0 50H100"/>
<polygon points="${band.join(' ')}"/><polyline points="${curve(({ difference }) => difference ?? 0).join(' ')}"/>
</svg>
<div class="ends"><span>0</span><span>${countedMatches(played)}</span></div>
<figcaption>The difference in points a match, with its 95% interval. ${marginHeight >= MIN_VISIBLE_BAND && `The grey band is the margin, ±${margin}.`}</figcaption>
</figure>`;
}
