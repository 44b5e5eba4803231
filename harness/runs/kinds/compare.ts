import { type CompareFindings, type CompareSettings, studyCompare } from '../../../analysis/reports/compare.ts';
import { formatCompare } from '../../../analysis/terminal/compare.ts';
import { signed } from '../../../analysis/terminal/numbers.ts';
import { VERDICT_EXITS } from '../../errors.ts';
import type { RunKind } from '../kind.ts';

export const kind: RunKind<CompareFindings> = {
  study: (plan, run) => studyCompare(plan, run.manifest.settings as CompareSettings),
  format: formatCompare,
  digest: ({ verdict, difference }) => ({ headline: difference === null ? '' : `${verdict}, ${signed(difference)}` }),
  exitCode: ({ verdict }) => VERDICT_EXITS[verdict],
};
