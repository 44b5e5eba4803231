import { describe, expect, test } from 'vitest';
import { Random } from '../../sdk/random.ts';
import { fitRatings } from '../stats/ratings.ts';
import { planOf, rateOf, scoreAround, simulate } from '../testing/simulate.ts';
import { studyCompare } from './compare.ts';
import { studyQualify } from './qualify.ts';
import { studyTournament } from './tournament.ts';

const pairs = (text) => text.split(' ').map((pair) => [...pair].map(Number));

describe('qualify', () => {
  const plan = planOf(pairs('01 02 03'));
  const qualify = (matches, play) =>
    simulate(studyQualify(plan, { rounds: 3, passMark: 800, required: 0.95, standIns: [] }), plan, matches, play);
  // With only total wins and defeats, nine rounds may hold one defeat.
  const chanceAt = (lossRate) => (1 - lossRate) ** 9 + 9 * lossRate * (1 - lossRate) ** 8;

  test('the chance is exact, and says where the points go', () => {
    expect(qualify(100, ({ match }) => (match < 10 ? 0 : 100)).passChance).toBeCloseTo(chanceAt(0.1), 12);
    const { passChance, dropped } = qualify(100, ({ pairing, match }) => [100, 99, match < 10 ? 0 : 100][pairing]);
    expect(passChance).toBeCloseTo(0.9 ** 3, 12);
    expect(dropped).toEqual([
      { name: 'bot1', inWins: 0, inLosses: 0, chanceIfPerfect: expect.closeTo(0.729, 9) },
      { name: 'bot2', inWins: 3, inLosses: 0, chanceIfPerfect: expect.closeTo(0.972, 9) },
      { name: 'bot3', inWins: 0, inLosses: expect.closeTo(30, 9), chanceIfPerfect: 1 },
    ]);
  });

  test('800 passes, and 799 does not', () => {
    expect(qualify(4, ({ pairing }) => [100, 100, 67][pairing])).toMatchObject({ passChance: 1, passed: true });
    expect(qualify(4, ({ pairing }) => [100, 100, 66][pairing])).toMatchObject({ passChance: 0, passed: false });
    expect(qualify(2, ({ pairing, match }) => (pairing > 0 || match > 0 ? 100 : 0)).passChance).toBe(0.5);
  });

  test('a few clean wins leave the chance in doubt', () => {
    expect(qualify(5, () => 100).passChanceCi95).toEqual([expect.toSatisfy((low) => low < 0.6), 1]);
  });

  test.each([
    ['on their own maps', (random) => () => random.next()],
    ['on the same maps', (_, run) => (match) => new Random(match, 10 + run).next()],
  ])('the interval covers the chance when the opponents win %s', (_, luckOf) => {
    const covered = rateOf(150, (random, run) => {
      const luck = luckOf(random, run);
      const [low, high] = qualify(100, ({ match }) => (luck(match) < 0.05 ? 0 : 100)).passChanceCi95;
      return low <= chanceAt(0.05) && chanceAt(0.05) <= high;
    });
    expect(covered).toBeGreaterThanOrEqual(0.92);
  });
});

describe('compare', () => {
  const compare = (plan, play) => simulate(studyCompare(plan, { margin: 1, identical: false }), plan, 30_000, play);

  test('on common seeds, the luck of the map cancels out', () => {
    const play = ({ pairing, seed }) => Math.round(0.9 * scoreAround(50, new Random(seed))) + (pairing === 0 ? 3 : 0);
    const { verdict, difference, opponents, oldOpponents } = compare(planOf(pairs('02 12')), play);
    expect({ verdict, difference }).toEqual({ verdict: 'better', difference: 3 });
    // Unpaired, it would take about 4,000.
    expect(opponents[0].matches).toBeLessThan(400);
    expect(oldOpponents[0].matches).toBe(opponents[0].matches);
  });

  test('a game that only repeats itself proves nothing', () => {
    const findings = compare(planOf(pairs('01'), 2), ({ match }) => ({ score: 100, fingerprint: `${match % 4}` }));
    expect(findings).toMatchObject({ verdict: 'undecided', reason: 'repeating', matchesNeeded: null });
    expect(findings.opponents[0]).toMatchObject({ sampleSize: 2, matches: 24 });
  });

  test('the first of many supplied maps do not decide for the rest', () => {
    const play = ({ match }) => ({ score: match % 400 < 100 ? 100 : 0, fingerprint: `${match}` });
    expect(compare(planOf(pairs('01'), 200), play)).toMatchObject({ verdict: 'worse', difference: -25 });
  });

  test('a map on which play varies weighs no more than one on which it repeats', () => {
    const play = ({ match }) =>
      match % 4 < 2 ? { score: 100, fingerprint: 'same' } : { score: 0, fingerprint: `${match}` };
    expect(compare(planOf(pairs('01'), 2), play)).toMatchObject({ verdict: 'undecided', difference: 0 });
  });
});

describe('ratings', () => {
  const TRUE = [150, 0, -30, -120];
  const chance = (a, b) => 1 / (1 + 10 ** ((TRUE[b] - TRUE[a]) / 400));
  const ALL = pairs('01 02 03 12 13 23');
  const tournament = (meetings, matches, play) =>
    simulate(studyTournament(planOf(meetings)), planOf(meetings), matches, play).ratings;

  test('are those that give the win rates, in whatever order the games come', () => {
    const meetings = ALL.map(([a, b]) => ({ bots: [a, b], wins: [chance(a, b), chance(b, a)] }));
    for (const order of [meetings, meetings.toReversed(), meetings.slice(0, 3)])
      expect(fitRatings(4, order)).toEqual(TRUE.map((rating) => expect.closeTo(rating, 1)));
  });

  test('have intervals that cover them', () => {
    let covered = 0;
    for (let run = 0; run < 100; run++) {
      const random = new Random(run);
      for (const { hash, ci95 } of tournament(
        ALL,
        60,
        ({ pairing }) => 100 * (random.next() < chance(...ALL[pairing])),
      ))
        if (ci95[0] <= TRUE[hash] && TRUE[hash] <= ci95[1]) covered++;
    }
    expect(covered / 400).toBeGreaterThan(0.92);
    expect(covered / 400).toBeLessThan(0.98);
  });

  test('are bounded on one side for a bot that wins or loses every game', () => {
    const [first, second, third] = tournament(pairs('01 02 12'), 50, () => 0);
    expect(first).toMatchObject({ name: 'bot2', ci95: [expect.any(Number), null], against: [null, 100, 100] });
    expect(second).toMatchObject({ rating: expect.closeTo(0, 1), mean: 50, clearOfNext: true });
    expect(third).toMatchObject({ name: 'bot0', ci95: [null, expect.any(Number)] });
  });
});
