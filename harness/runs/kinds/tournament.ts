import { studyTournament, type TournamentFindings } from '../../../analysis/reports/tournament.ts';
import { formatTournament } from '../../../analysis/terminal/tournament.ts';
import { EXIT } from '../../errors.ts';
import type { RunKind } from '../kind.ts';

export const kind: RunKind<TournamentFindings> = {
  study: studyTournament,
  format: formatTournament,
  digest: ({ ratings }) => ({ headline: ratings.length === 0 ? '' : `${ratings[0].name} first` }),
  exitCode: () => EXIT.done,
};
