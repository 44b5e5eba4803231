import { type QualifyFindings, type QualifySettings, studyQualify } from '../../../analysis/reports/qualify.ts';
import { formatChance, formatQualify } from '../../../analysis/terminal/qualify.ts';
import { EXIT } from '../../errors.ts';
import type { RunKind } from '../kind.ts';
import { previousVersion } from '../versions.ts';
import { kind as bench } from './bench.ts';

export const kind: RunKind<QualifyFindings> = {
  study: (plan, run) => studyQualify(plan, run.manifest.settings as QualifySettings, previousVersion(run)),
  format: formatQualify,
  digest: (findings) => ({
    ...bench.digest(findings),
    headline: findings.passChance === null ? '' : `${formatChance(findings.passChance)} to pass`,
  }),
  exitCode: ({ passed }) => (passed ? EXIT.done : EXIT.failed),
};
