import type { Batch } from './batch.ts';

interface Version {
  readonly name: string;
  readonly hash: string;
}

/** What reports call each bot. The first bot of a team stands for that team, with its name and both bots' hashes. */
export function sidesOf({ bots, teams = [] }: Pick<Batch, 'teams'> & { bots: readonly Version[] }): Version[] {
  return bots.map((bot, index) => {
    const team = teams.find((each) => each.bots[0] === index);
    return team ? { name: team.name, hash: team.bots.map((member) => bots[member].hash).join('+') } : bot;
  });
}
