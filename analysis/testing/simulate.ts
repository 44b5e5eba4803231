import { DEFAULT_GAME } from '../../sdk/games/index.ts';
import { MAP_STREAM, Random } from '../../sdk/random.ts';
import { Sample } from '../stats/sample.ts';

/** A sample from [value, count] pairs. */
function sampleOf(cells) {
  const sample = new Sample();
  for (const [value, count] of cells) for (let left = count; left > 0; left--) sample.add(value);
  return sample;
}

/** Counts of evenly spaced outcomes, from 0 to 100. */
export const outcomes = (...counts) => sampleOf(counts.map((count, at) => [(100 * at) / (counts.length - 1), count]));

/** Scores with this mean that pile up at the ends, as those of two `sample` bots do. */
export function scoreAround(mean, random) {
  if (random.next() < 0.36) return 10 + 20 * Math.floor(5 * random.next());
  return random.next() < (mean - 18) / 64 ? 100 : 0;
}

/** A run's plan, from pairings as [our bot, their bot]. */
export function planOf(pairings, suppliedMaps = 0) {
  return {
    game: DEFAULT_GAME,
    bots: Array.from({ length: Math.max(...pairings.flat()) + 1 }, (_, bot) => ({ name: `bot${bot}`, hash: `${bot}` })),
    pairings: pairings.map(([ours, theirs]) => ({ ours: [ours], theirs: [theirs] })),
    suppliedMaps,
    mapOf: ({ seed, match }) =>
      DEFAULT_GAME.generateMap(new Random(suppliedMaps ? (match >> 1) % suppliedMaps : seed, MAP_STREAM)),
    commandFor: ({ match }) => `match ${match}`,
  };
}

/** Gives a study made-up records in match order. `play` returns a score, or a record's fields. */
export function simulate(study, plan, matchesEach, play, firstSeed = 0) {
  for (let match = 0; match < matchesEach; match++)
    for (let pairing = 0; pairing < plan.pairings.length && !study.isSettled?.(); pairing++) {
      const fixture = { pairing, match, seed: firstSeed + match, seat: match % 2, ticks: 13_000 };
      const result = play(fixture);
      study.add({ ...fixture, ...(typeof result === 'number' ? { score: result } : result) });
    }
  return study.findings();
}

/** The share of seeded runs for which `happens` is true. */
export function rateOf(runs, happens) {
  let hits = 0;
  for (let seed = 0; seed < runs; seed++) if (happens(new Random(seed), seed)) hits++;
  return hits / runs;
}
