import type { Game } from '../../sdk/games/game.ts';
import { gameOf } from '../../sdk/games/index.ts';
import type { BenchReport } from '../reports/bench.ts';
import { type CompareFindings, type CompareReport, sideBySide } from '../reports/compare.ts';
import type { QualifyReport } from '../reports/qualify.ts';
import type { RunFacts } from '../reports/study.ts';
import type { TournamentReport } from '../reports/tournament.ts';
import type { TuneFindings } from '../reports/tune.ts';
import type { OpponentSummary } from '../summary.ts';
import { footer, setting } from '../terminal/run.ts';
import { countedMatches } from '../terminal/style.ts';
import { describeTrouble, nameTrouble } from '../terminal/troubles.ts';
import { tuneTitle } from '../terminal/tune.ts';
import { type Assets, page } from '../viewer/page.ts';
import { benchSections, qualifySections } from './bench.ts';
import { type Checkpoint, compareSections } from './compare.ts';
import { type Content, html } from './markup.ts';
import { type EmbeddedMatch, matchCard } from './matches.ts';
import { command, plain, section } from './parts.ts';
import { tournamentSections } from './tournament.ts';
import { tuneSections } from './tune.ts';

export interface Material {
  readonly report: RunFacts;
  readonly history: readonly Checkpoint[];
  readonly worst: readonly EmbeddedMatch[];
  readonly best: readonly EmbeddedMatch[];
}

interface Layout {
  readonly title: string;
  readonly sections: Content;
  readonly summaries: readonly OpponentSummary[];
}

export function reportPage(assets: Assets, material: Material): string {
  const { report, worst, best } = material;
  const game = gameOf(report);
  const { title, sections, summaries } = layoutOf(material);
  const exhibits = [...worst, ...best];
  const gallery = (heading: string, some: readonly EmbeddedMatch[]): Content =>
    some.length > 0 &&
    section(
      heading,
      html`<div class="cards">${some.map((each) => matchCard(game, each, exhibits.indexOf(each)))}</div>`,
    );
  const body = html`<main class="report">
<header><h1>${title}</h1><p>${setting(report)}</p><p class="lines">${footer(report)}</p></header>
${sections}
${faults(game, summaries)}
${gallery('Worst matches', worst)}
${gallery('Best matches', best)}
</main>
<dialog aria-label="Match"><form method="dialog"><button>← Back to the report</button></form><div class="host" tabindex="-1"></div></dialog>`;
  return page(
    assets,
    title,
    body,
    exhibits.map(({ view }) => view),
  );
}

function layoutOf({ report, history }: Material): Layout {
  switch (report.command) {
    case 'bench':
    case 'qualify': {
      const { bot, opponents } = report as BenchReport;
      const sections =
        report.command === 'bench' ? benchSections(report as BenchReport) : qualifySections(report as QualifyReport);
      return { title: bot, sections, summaries: opponents };
    }
    case 'compare': {
      const { bot, old } = report as CompareReport;
      const sections = compareSections(report as CompareReport, history as Checkpoint<CompareFindings>[]);
      return { title: `${bot} compared with ${old}`, sections, summaries: sideBySide(report as CompareReport) };
    }
    case 'tournament': {
      const tournament = report as TournamentReport;
      return { title: 'Tournament', sections: tournamentSections(tournament), summaries: tournament.pairings };
    }
    case 'tune': {
      const tune = report as RunFacts & TuneFindings;
      return { title: tuneTitle(tune), sections: tuneSections(tune), summaries: [] };
    }
    default:
      throw new Error(`a run of ${report.command} has no page`);
  }
}

function faults(game: Game, summaries: readonly OpponentSummary[]): Content {
  const cards = summaries.flatMap(({ bot, name, troubles }) =>
    troubles.map(({ by, kind, times, matches, seed, example, command: line }) => {
      const [culprit, other] = by === 'bot' ? [bot, name] : [name, bot];
      return html`<article class="card fault">
<h3><bdi>${culprit}</bdi>: <span class="bad">${plain(nameTrouble(kind, times))}</span> <small>in ${countedMatches(matches)} against <bdi>${other}</bdi>, first with seed ${seed}</small></h3>
<pre>${describeTrouble(game, kind, example)}</pre>${command(line)}
</article>`;
    }),
  );
  return summaries.length > 0 && section('Faults', cards.length > 0 ? cards : html`<p>None.</p>`);
}
