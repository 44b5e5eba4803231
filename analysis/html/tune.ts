import type { TuneFindings } from '../reports/tune.ts';
import {
  describeFaults,
  describeOneGeneration,
  describeOutcome,
  describeSameValues,
  formatDifference,
  foundNothingNew,
  parameterHead,
  parameterRows,
} from '../terminal/tune.ts';
import { VERDICTS } from './compare.ts';
import { type Content, html, type Markup } from './markup.ts';
import { headline, percentAlong, plain, section, table } from './parts.ts';

export function tuneSections(report: TuneFindings): Content {
  const { progress, faults } = report;
  const rows = parameterRows(report).map(([name, range, before, value]) => [
    name,
    range,
    before,
    html`<b>${value}</b>`,
  ]);
  return [
    outcome(report),
    section('Parameters', table(parameterHead(report), rows, 'parameters')),
    progress.length === 1 && section('How the search went', html`<p>${describeOneGeneration(progress[0])}</p>`),
    progress.length > 1 && section('How the search went', chart(progress)),
    section('Faults', html`<p>${faults > 0 ? describeFaults(faults) : 'None.'}</p>`),
  ];
}

function outcome(findings: TuneFindings): Markup {
  const { check, verdict } = findings;
  if (check === null) return html`<p>The run is unfinished, so these values have not been checked.</p>`;
  const { before, after } = check;
  const [tone, word] = VERDICTS[verdict];
  const next = html`<p>${plain(describeOutcome(findings))}</p>`;
  if (foundNothingNew(findings))
    return headline(VERDICTS.undecided[0], 'No change', html`<p>${describeSameValues(check)}</p>`, next);
  return headline(
    tone,
    word,
    html`<p>The tuned values score ${after.toFixed(1)} and the old ones ${before.toFixed(1)}, on seeds that the search never saw.
The difference is ${formatDifference(check)}.</p>`,
    next,
  );
}

function chart(progress: readonly number[]): Markup {
  const [top, bottom] = [
    Math.min(100, Math.floor(Math.max(...progress)) + 1),
    Math.max(0, Math.ceil(Math.min(...progress)) - 1),
  ];
  const points = progress.map(
    (score, generation) =>
      `${((100 * generation) / (progress.length - 1)).toFixed(2)},${Number.parseFloat(percentAlong(score, [top, bottom]))}`,
  );
  return html`<figure class="card progress even">
<div class="scale"><span>${top}</span><span>${bottom}</span></div>
<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Mean score by generation"><polyline points="${points.join(' ')}"/></svg>
<div class="ends"><span>generation 1</span><span>${progress.length}</span></div>
<figcaption>The candidates' mean score in each generation.</figcaption>
</figure>`;
}
