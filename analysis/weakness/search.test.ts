import { expect, test } from 'vitest';
import { DEFAULT_GAME } from '../../sdk/games/index.ts';
import { Random } from '../../sdk/random.ts';
import { planOf, rateOf, scoreAround, simulate } from '../testing/simulate.ts';
import { turningTime } from './course.ts';
import { MAP_FEATURES, mapFeatures } from './features.ts';
import { WeaknessSearch } from './search.ts';

const { rules } = DEFAULT_GAME;
const threeOpponents = (maps) =>
  planOf(
    [1, 2, 3].map((opponent) => [0, opponent]),
    maps,
  );
const search = (plan, matches, play, firstSeed) => simulate(new WeaknessSearch(plan), plan, matches, play, firstSeed);
const foundAny = ({ features, figures, phases }) => features.length + figures.length + phases.length > 0;

const planet = (x, y, size, ships, owner = 0) => ({ x, y, z: 0, size, ships, owner });
const MAP = [planet(-40, 0, 5, 25, 1), planet(40, 0, 5, 25, 2), planet(-30, 0, 2, 40), planet(0, 30, 4, 10)];

test("a map's features", () => {
  expect(Object.fromEntries(mapFeatures(rules, MAP, 0).map((value, at) => [MAP_FEATURES[at], value]))).toEqual({
    'distance to the first good neutral': 50,
    'distance to the three nearest neutrals': Number.NaN,
    'mean distance to the neutrals': 30,
    'distance to the enemy': 80,
    'mean neutral cost': 25,
    'cost of the first good neutral': 10,
    'total growth': expect.closeTo(16),
    'share of contested growth': expect.closeTo(0.25),
    'number of planets': 4,
  });
  expect(mapFeatures(rules, [...MAP, planet(-40, 60, 2, 1), planet(-40, 30, 2, 1)], 0)[1]).toBe(30);
});

test.each([
  ['independent scores', 0, (random) => () => scoreAround(50, random)],
  [
    'the same luck against every opponent',
    0,
    () =>
      ({ seed }) =>
        scoreAround(50, new Random(seed, 9)),
  ],
  [
    'rare defeats and a rare figure',
    0,
    (random) => () => ({
      score: random.next() < 0.05 ? 0 : 100,
      figures: { rare: Number(random.next() < 0.05) },
    }),
  ],
  [
    'a figure that differs between opponents',
    0,
    (random) =>
      ({ pairing }) => ({
        score: scoreAround(25 + 25 * pairing, random),
        figures: { length: pairing + random.next(), constant: 0.1 },
      }),
  ],
  [
    'a few supplied maps, each with its own luck',
    10,
    (_, run) =>
      ({ match }) => ({
        score: scoreAround(50, new Random((match >> 1) % 10, run)),
        fingerprint: `${match}`,
      }),
  ],
])('with %s, a weakness is hardly ever found', (_, maps, playerFor) => {
  const rate = rateOf(300, (random, run) =>
    foundAny(search(threeOpponents(maps), 200, playerFor(random, run), 1000 * run)),
  );
  expect(rate).toBeLessThanOrEqual(0.02);
});

test.each(['total growth', 'mean neutral cost', 'distance to the first good neutral'])(
  'a weakness planted in "%s" comes first',
  (name) => {
    const [plan, random] = [threeOpponents(0), new Random(1)];
    const featureOf = (fixture) => mapFeatures(rules, plan.mapOf(fixture), fixture.seat)[MAP_FEATURES.indexOf(name)];
    const high = Array.from({ length: 99 }, (_, seed) => featureOf({ seed, seat: 0 })).sort((a, b) => a - b)[66];
    const { features, watch } = search(plan, 400, (fixture) =>
      scoreAround(featureOf(fixture) > high ? 40 : 70, random),
    );
    expect(features[0]).toMatchObject({ name, weakWhen: 'high', otherwise: expect.closeTo(70, -1) });
    expect(features[0].score).toBeLessThan(48);
    expect(featureOf(watch[0])).toBeGreaterThan(high);
  },
);

test('a bot that gives its lead away is weak in that phase, and the match is named', () => {
  const play = ({ match }) => ({ score: 20, standings: [55, 60, match === 7 ? 90 : 70, 60, 50, 40, 30, 25] });
  const { phases, watch } = search(threeOpponents(0), 100, play);
  expect(phases.map(({ name, change }) => [name, Math.round(change)])).toEqual([
    ['middle game', -40],
    ['endgame', -10],
  ]);
  // A crossing of that map takes 75 / 18 seconds.
  expect(phases).toMatchObject([
    { from: expect.closeTo(6.25, 1), to: expect.closeTo(16.67, 1) },
    { from: phases[0].to, to: null },
  ]);
  expect(watch).toMatchObject([{ match: 22, why: 'lead thrown away', command: 'match 7', opponent: 'bot1' }]);
});

test('a match turns when the bot last falls clearly behind', () => {
  const crossing = 75 / 18;
  const record = { score: 0, ticks: 13_000, standings: [40, 60, 55, 35, 20] };
  expect(turningTime(rules, MAP, record)).toBeCloseTo(1.75 * crossing, 1);
  expect(turningTime(rules, MAP, { ...record, score: 51 })).toBeNull();
});
