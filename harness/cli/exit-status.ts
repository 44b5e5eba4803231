export const EXIT = { done: 0, failed: 1, usage: 2, undecided: 3, interrupted: 130 } as const;

export const VERDICT_EXITS = { better: EXIT.done, worse: EXIT.failed, undecided: EXIT.undecided };
