import { mean } from 'simple-statistics';
import { eloOfOdds } from './elo.ts';

/** All the games between two bots. A draw is half a win for each, and each must have more than none. */
export interface Meeting {
  readonly bots: readonly [number, number];
  readonly wins: readonly [number, number];
}

const MAX_ROUNDS = 2000;
const SETTLED_ELO = 0.001;

/** Bradley-Terry ratings in Elo, with a mean of 0, by Newman's iteration (2023). The order of games plays no part. */
export function fitRatings(botCount: number, meetings: readonly Meeting[]): number[] {
  const strengths: number[] = new Array(botCount).fill(1);
  const resultsOf = strengths.map((_, bot) =>
    meetings.flatMap(({ bots, wins }) => {
      const side = bots.indexOf(bot);
      return side < 0 ? [] : [{ other: bots[1 - side], won: wins[side], lost: wins[1 - side] }];
    }),
  );
  for (let round = 0, change = Infinity; round < MAX_ROUNDS && change > SETTLED_ELO; round++) {
    change = 0;
    for (const [bot, results] of resultsOf.entries()) {
      let [up, down] = [0, 0];
      for (const { other, won, lost } of results) {
        const both = strengths[bot] + strengths[other];
        up += (won * strengths[other]) / both;
        down += lost / both;
      }
      change = Math.max(change, Math.abs(eloOfOdds(up / down / strengths[bot])));
      strengths[bot] = up / down;
    }
  }
  const ratings = strengths.map(eloOfOdds);
  const centre = mean(ratings);
  return ratings.map((rating) => rating - centre);
}
