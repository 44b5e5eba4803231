import type { SubmissionRules } from '../contest.ts';
import { spacewar } from './index.ts';

export const spacewarSubmission: SubmissionRules = {
  games: [spacewar.id],
  breachesIn(files) {
    const { executable } = spacewar.contest;
    const script = files.get(executable);
    // The judge executes the file itself. It does not fall back on a shell, as a terminal does.
    return script && !script.startsWith('#!')
      ? [`${executable}:1: it has no #! line, such as #!/bin/sh, so the judge cannot start it`]
      : [];
  },
};
