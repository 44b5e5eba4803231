import { matchesIn, type TuneFindings, type TuneSettings, tuneFindings } from '../../../analysis/reports/tune.ts';
import { signed } from '../../../analysis/terminal/numbers.ts';
import { formatTune } from '../../../analysis/terminal/tune.ts';
import { VERDICT_EXITS } from '../../errors.ts';
import type { RunKind } from '../kind.ts';
import { carryOnTuning, tuneStateOf } from '../tuning.ts';

export const kind: RunKind<TuneFindings> = {
  study: (plan, run) => ({
    add() {},
    findings: () => tuneFindings(plan, run.manifest.settings as TuneSettings, tuneStateOf(run)),
  }),
  stages: {
    carryOn: carryOnTuning,
    extentOf(run) {
      const settings = run.manifest.settings as TuneSettings;
      const opponents = run.manifest.pairings.length;
      const { generations, check, seconds } = tuneStateOf(run);
      const played = matchesIn(settings, opponents, generations.length, check !== undefined);
      return { played, plannedInAll: matchesIn(settings, opponents, settings.schedule.length, true), seconds };
    },
  },
  format: formatTune,
  digest: ({ verdict, check }) => ({ headline: check ? `${verdict}, ${signed(check.difference.mean)}` : '' }),
  exitCode: ({ verdict }) => VERDICT_EXITS[verdict],
};
