import type { ScoreCounts } from './bootstrap.ts';

/** The exact chance of dropping at most `allowance` points in so many independent rounds against each opponent. */
export function passChance(opponents: ScoreCounts, rounds: number, allowance: number): number {
  let chanceOfDropping = new Float64Array(allowance + 1);
  chanceOfDropping[0] = 1;
  for (const counts of opponents) {
    const total = sum(counts);
    for (let round = 0; round < rounds; round++) {
      const next = new Float64Array(allowance + 1);
      for (let dropped = 0; dropped <= 100; dropped++) {
        const chance = counts[100 - dropped] / total;
        if (chance === 0) continue;
        for (let before = 0; before + dropped <= allowance; before++)
          next[before + dropped] += chanceOfDropping[before] * chance;
      }
      chanceOfDropping = next;
    }
  }
  return Math.min(1, sum(chanceOfDropping));
}

const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
