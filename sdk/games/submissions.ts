import { bataljaSubmission } from './batalja/submission.ts';
import type { SubmissionRules } from './contest.ts';
import type { Game } from './game.ts';
import { spacewarSubmission } from './spacewar/submission.ts';

const RULES: readonly SubmissionRules[] = [spacewarSubmission, bataljaSubmission];

export const submissionRulesOf = ({ id }: Game): SubmissionRules =>
  RULES.find(({ games }) => games.includes(id)) as SubmissionRules;
