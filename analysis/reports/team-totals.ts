// One entrant's results over all its pairings in a tournament.

import { sum } from 'simple-statistics';
import type { Conduct } from '../record.ts';
import type { OpponentSummary, TroubleSummary } from '../summary.ts';

const MAX_ERROR_CHARACTERS = 200;

export interface TeamTotals {
  readonly matches: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The sum of its scores. */
  readonly points: number;
  /** Matches in which it had a fault. */
  readonly faults: number;
  /** Each kind of fault that it had, the commonest first, with the first line of an example. Null if it had none. */
  readonly faultCause: string | null;
}

/** One kind of trouble, with its example from the first opponent against which it happened. */
export interface TeamTrouble extends TroubleSummary {
  readonly opponents: readonly string[];
}

export function totalsOf(team: string, pairings: readonly OpponentSummary[]): TeamTotals {
  const total = (asOurs: (pairing: OpponentSummary) => number, asTheirs = asOurs): number =>
    sum(pairings.map((each) => (each.bot === team ? asOurs(each) : each.name === team ? asTheirs(each) : 0)));
  const field =
    (name: 'matches' | 'wins' | 'draws' | 'losses' | 'faults' | 'opponentFaults') => (pairing: OpponentSummary) =>
      pairing[name];
  const pointsIn = ({ mean, matches }: OpponentSummary): number => Math.round((mean ?? 0) * matches);
  const causes = troublesOf(team, pairings).flatMap(({ kind, matches, example: { fault } }) =>
    fault?.kind === kind ? `${kind} in ${matches}: ${briefly(fault)}` : [],
  );
  return {
    matches: total(field('matches')),
    wins: total(field('wins'), field('losses')),
    draws: total(field('draws')),
    losses: total(field('losses'), field('wins')),
    points: total(pointsIn, (pairing) => 100 * pairing.matches - pointsIn(pairing)),
    faults: total(field('faults'), field('opponentFaults')),
    faultCause: causes.join('; ') || null,
  };
}

/** A program's exit status says little, so the error that it printed last is added. */
function briefly({ message, log }: NonNullable<Conduct['fault']>): string {
  const error = log.match(/^.*(Exception|Error)\b.*/gm)?.at(-1);
  return `${message.split('\n')[0]}${error ? ` (${error.slice(0, MAX_ERROR_CHARACTERS)})` : ''}`;
}

/** The commonest first. */
export function troublesOf(team: string, pairings: readonly OpponentSummary[]): TeamTrouble[] {
  const byKind = new Map<string, TeamTrouble>();
  for (const { bot, name, troubles } of pairings)
    for (const trouble of troubles) {
      const [culprit, opponent] = trouble.by === 'bot' ? [bot, name] : [name, bot];
      if (culprit !== team) continue;
      const soFar = byKind.get(trouble.kind) ?? { ...trouble, matches: 0, times: 0, opponents: [] };
      byKind.set(trouble.kind, {
        ...soFar,
        matches: soFar.matches + trouble.matches,
        times: soFar.times + trouble.times,
        opponents: [...soFar.opponents, opponent],
      });
    }
  return [...byKind.values()].sort((a, b) => b.matches - a.matches);
}
