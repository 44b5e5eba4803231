import { type BenchFindings, studyBench } from '../../../analysis/reports/bench.ts';
import { formatBench } from '../../../analysis/terminal/bench.ts';
import { EXIT } from '../../errors.ts';
import type { RunKind } from '../kind.ts';
import { previousVersion } from '../versions.ts';

export const kind: RunKind<BenchFindings> = {
  study: (plan, run) => studyBench(plan, previousVersion(run)),
  format: formatBench,
  digest({ opponents }) {
    const met = opponents.flatMap(({ hash, mean, ci95, matches }) =>
      mean === null ? [] : [[hash, { mean, ci95, matches }] as const],
    );
    return { headline: met.map(([, { mean }]) => mean.toFixed(1)).join(', '), scores: Object.fromEntries(met) };
  },
  exitCode: () => EXIT.done,
};
