import { gameOf } from '../../sdk/games/index.ts';
import type { BenchReport } from '../reports/bench.ts';
import { type CompareFindings, type CompareReport, sideBySide } from '../reports/compare.ts';
import type { QualifyReport } from '../reports/qualify.ts';
import type { RunFacts } from '../reports/study.ts';
import type { TournamentReport } from '../reports/tournament.ts';
import type { TuneFindings } from '../reports/tune.ts';
import type { OpponentSummary } from '../summary.ts';
import { footer, setting } from '../terminal/run.ts';
import { tuneTitle } from '../terminal/tune.ts';
import { type Assets, page } from '../viewer/page.ts';
import { benchSections, qualifySections } from './bench.ts';
import { type Checkpoint, compareSections } from './compare.ts';
import { faults } from './faults.ts';
import type { Gallery } from './highlights.ts';
import { type Content, html } from './markup.ts';
import { type EmbeddedMatch, matchCard } from './matches.ts';
import { section } from './parts.ts';
import { tournamentSections } from './tournament.ts';
import { tuneSections } from './tune.ts';

export interface ReportContents {
  readonly report: RunFacts;
  readonly history: readonly Checkpoint[];
  readonly galleries: readonly Gallery[];
  /** Those of the galleries, and those that the report names, as far as they can be shown. */
  readonly matches: readonly EmbeddedMatch[];
  /** Shows a match of the run, once it is given `--match`. */
  readonly viewCommand: string;
}

interface Layout {
  readonly title: string;
  readonly sections: Content;
  readonly summaries: readonly OpponentSummary[];
}

export function reportPage(assets: Assets, contents: ReportContents): string {
  const { report, galleries, matches } = contents;
  const { title, sections, summaries } = layoutOf(contents);
  const gallerySections = galleries.map(({ title, records }) => {
    const cards = records.flatMap((record) => {
      const index = matches.findIndex((match) => match.record === record);
      return index < 0
        ? []
        : [matchCard(matches[index], index, report.command === 'tournament' ? 'winner' : 'own bot')];
    });
    return cards.length > 0 && section(title, html`<div class="cards">${cards}</div>`);
  });
  const body = html`<main class="report">
<header><h1>${title}</h1><p>${setting(report)}</p><p class="lines">${footer(report)}</p></header>
${sections}
${faults(gameOf(report), summaries)}
${gallerySections}
</main>
<dialog aria-label="Match"><form method="dialog"><button>← Back to the report</button></form><div class="host" tabindex="-1"></div></dialog>`;
  const views = matches.map(({ view }) => view);
  return page(assets, title, body, views);
}

function layoutOf({ report, history, matches, viewCommand }: ReportContents): Layout {
  switch (report.command) {
    case 'bench':
    case 'qualify': {
      const { bot, opponents } = report as BenchReport;
      const qualifying = report.command === 'qualify' && qualifySections(report as QualifyReport);
      return {
        title: bot,
        sections: [qualifying, benchSections(report as BenchReport, matches)],
        summaries: opponents,
      };
    }
    case 'compare': {
      const { bot, old } = report as CompareReport;
      const sections = compareSections(report as CompareReport, history as Checkpoint<CompareFindings>[]);
      return { title: `${bot} compared with ${old}`, sections, summaries: sideBySide(report as CompareReport) };
    }
    case 'tournament': {
      const tournament = report as TournamentReport;
      return {
        title: 'Tournament',
        sections: tournamentSections(tournament, viewCommand),
        summaries: tournament.pairings,
      };
    }
    case 'tune': {
      const tune = report as RunFacts & TuneFindings;
      return { title: tuneTitle(tune), sections: tuneSections(tune), summaries: [] };
    }
    default:
      throw new Error(`a run of ${report.command} has no page`);
  }
}
