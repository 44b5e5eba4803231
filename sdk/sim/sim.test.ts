import fc from 'fast-check';
import champion from 'sw-bench/bots/champion';
import expand from 'sw-bench/bots/expand';
import sample from 'sw-bench/bots/sample';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { formatOf } from '../games/replays.ts';
import { defineBot, perMatch } from '../index.ts';
import { createMatch } from './index.ts';

const seenBy = (world) => ({
  time: world.time,
  planets: world.planets.map(({ owner, ships }) => [owner, ships]),
  fleets: world.fleets.map(({ owner, from, to, ships, launchedAt }) => [owner, from.id, to.id, ships, launchedAt]),
  messages: world.messages,
});
const summary = (match) => ({ ...match.toJSON(), ...seenBy(match.world(0)) });
const noting = (times) => (world) => void times.push(world.time);

describe.each(GAMES)('in $id', ({ id: game, pace, seats }) => {
  /** A stretch of time that means about as much in every game. */
  const unit = pace.kind === 'turns' ? 10 : 1;
  const forAll = (numRuns, check) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 100 }), fc.constantFrom(sample, expand), (seed, tenths, bot) =>
        check(() => createMatch({ game, seed }).play([bot, sample], (tenths * unit) / 10), [bot, sample]),
      ),
      { seed: 13, numRuns },
    );

  test('playing a clone to its end never changes the original, and both have the same future', () =>
    forAll(8, (midGame, bots) => {
      const match = midGame();
      const before = summary(match);
      const ending = summary(match.clone().play(bots));
      match.clone().play([sample, null]);
      expect(summary(match)).toEqual(before);
      const kept = match.clone();
      expect(summary(match.play(bots))).toEqual(ending);
      expect(summary(kept.clone().play(bots))).toEqual(ending);
      expect(summary(midGame().play(bots))).toEqual(ending);
    }));

  test('a match played in parts, on clones, is the match played at once, with the same replay', () => {
    const bots = [champion, sample];
    const whole = createMatch({ game, seed: 5 }).play(bots, 8 * unit);
    let parts = createMatch({ game, seed: 5 });
    for (let tenths = 3; tenths < 80; tenths += 7) parts = parts.play(bots, (tenths * unit) / 10).clone();
    expect(summary(parts.play(bots, 8 * unit))).toEqual(summary(whole));
    expect(parts.replay()).toBe(whole.replay());
  });

  test('orders given by hand are hidden from the others, go with a clone, and leave when time passes', () => {
    const match = createMatch({ game });
    const [world, other] = [match.world(1), match.world(0)];
    const before = seenBy(other);
    const earlier = match.clone();
    const ships = world.send(world.mine[0], world.enemies[0], 5);
    expect(seenBy(other)).toEqual(before);
    expect(other.simulate().advance(unit).world(0).fleets).toEqual([]);
    const later = match.clone();
    expect(later.world(1).mine[0].ships).toBe(world.mine[0].ships);
    const step = unit / 10;
    expect(seenBy(match.advance(step).world(1)).fleets.map((fleet) => fleet[3])).toEqual([ships]);
    expect(summary(later.advance(step))).toEqual(summary(match));
    expect(earlier.advance(step).world(0).fleets).toEqual([]);
  });

  test('the replay opens, and ends as the match did', () => {
    const match = createMatch({ game, seed: 2 }).advance(unit);
    const world = match.world(0);
    world.send(world.mine[0], world.neutrals[0], 3);
    const text = match.play([expand, sample]).replay();
    const { result, flights } = formatOf(text).read(text, { game });
    expect(Math.abs(result.score - match.scores[0])).toBeLessThanOrEqual(1);
    expect(flights[0]).toMatchObject({ player: 1, to: createMatch({ game, seed: 2 }).world(0).neutrals[0].id });
  });

  test('a seed gives two simulations the same luck, and a rollout is a simulation played on', () => {
    const match = createMatch({ game, seed: 3 }).play([sample, sample], unit / 2);
    const world = match.world(1);
    const before = summary(match);
    const future = (seed) => world.simulate({ seed }).play({ me: expand, enemy: sample }, 6 * unit);
    expect(summary(future(1))).toEqual(summary(future(1)));
    expect(summary(future(1))).not.toEqual(summary(future(2)));
    expect(summary(world.simulate({ seed: 1 }).play([sample, expand], 6 * unit))).toEqual(summary(future(1)));
    const { planets, score } = world.rollout({ me: expand, enemy: sample }, { until: 6 * unit, seed: 1 });
    expect(planets.map(({ owner, ships }) => [owner, ships])).toEqual(seenBy(future(1).world(world.seat)).planets);
    expect(score).toBe(future(1).scores[1]);
    expect(summary(match)).toEqual(before);
  });

  test('champion is a policy any number of times, also as its bare think', () => {
    const world = createMatch({ game, seed: 2 }).world(0);
    const leadWith = (me) => world.rollout({ me }, { until: 8 * unit, seed: 1, thinkEvery: unit / 10 }).lead;
    const lead = leadWith(champion);
    expect(lead).toBeGreaterThan(leadWith(undefined));
    expect([leadWith(champion), leadWith(champion.think)]).toEqual([lead, lead]);
  });

  test('the caller chooses the pace, for all or for one', () => {
    const [slow, slower] = [[], []];
    const players = [noting(slow), { bot: noting(slower), thinkEvery: 2 * unit }];
    createMatch({ game }).play(players, { until: 3.5 * unit, thinkEvery: unit });
    const inUnits = (times) => [...new Set(times)].map((time) => Math.round(time / unit));
    expect([inUnits(slow), inUnits(slower), slow.length]).toEqual([[0, 1, 2, 3], [0, 2], 2 * seats]);
  });
});

test("a simulation does not know the real match's landing times", () => {
  const position = {
    planets: [
      { x: 0, y: 0, growth: 2, ships: 1, owner: 'me' },
      { x: 30, y: 0, growth: 2, ships: 1, owner: 'enemy' },
    ],
    fleets: [{ from: 0, to: 1, ships: 200, arrivesAt: 1 }],
  };
  const landed = (match) => match.advance(1).world(0).planets[1].ships;
  const matches = [1, 2, 3, 4].map((seed) => createMatch({ seed, position }));
  expect(new Set(matches.map((match) => landed(match.world(0).simulate({ seed: 9 })))).size).toBe(1);
  expect(new Set(matches.map(landed)).size).toBeGreaterThan(1);
});

test('a bot keeps its pace, its waking and its values', () => {
  const looks = [];
  const bot = defineBot({
    thinkEveryMs: 500,
    wakeAtShips: 29,
    parameters: { a: { value: 1, min: 0, max: 9 }, b: { value: 1, min: 0, max: 9 }, c: { value: 1, min: 0, max: 9 } },
    tuned: { spacewar: { b: 2, c: 2 }, batalja: { a: 7 } },
    think: (world, params) => void looks.push([world.time.toFixed(1), params]),
  });
  createMatch().play([{ bot, params: { c: 3 } }, null], 1.7);
  expect(looks).toEqual(['1.0', '1.5'].map((time) => [time, { a: 1, b: 2, c: 3 }]));
});

test('many short steps add up to the right time', () => {
  const match = createMatch();
  for (let step = 0; step < 1000; step++) match.advance(0.001);
  expect(match.time).toBeCloseTo(1, 2);
  expect(match.advance(Number.POSITIVE_INFINITY).isOver).toBe(true);
});

test('orders given by hand in every frame all leave', () => {
  const match = createMatch();
  const world = match.world(0);
  for (let frame = 0; frame < 5; frame++) {
    world.send(world.mine[0], world.planets[2 + frame], 1);
    match.advance(world.rules.orderDelay);
  }
  expect(seenBy(match.advance(0.02).world(0)).fleets.map((fleet) => fleet[2])).toEqual([2, 3, 4, 5, 6]);
});

test("a clone copies a bot's plain memory, and makes any other afresh", () => {
  const plain = perMatch((world) => ({ looks: [0], homes: new Map([[world.mine[0], new Int8Array(1)]]) }));
  const hidden = perMatch(() => ({ looks: 0, method() {} }));
  const think = (world) => {
    plain(world).looks[0]++;
    plain(world).homes.get(world.mine[0])[0]++;
    hidden(world).looks++;
  };
  const match = createMatch({ game: 'batalja' }).play([think, null], 3);
  const copy = match.clone();
  match.play([think, null], 9);
  const world = copy.play([think, null], 5).world(0);
  expect([plain(world).looks, plain(world).homes.get(world.mine[0])[0], hidden(world).looks]).toEqual([[5], 5, 2]);
  expect(plain(match.world(0)).looks).toEqual([9]);
});

test("a player's error reaches the caller, and Math.random is put back", () => {
  const { random } = Math;
  const match = createMatch();
  expect(() => match.play([() => match.advance(1), null])).toThrow('cannot advance the match that it plays in');
  expect(Math.random).toBe(random);
});

test.each([
  [() => createMatch({ game: 'chess' }), 'game must be one of spacewar, batalja'],
  [() => createMatch({ sed: 1 }), 'unknown field "sed"'],
  [() => createMatch({ seed: 0.5 }), 'seed must be a whole number'],
  [() => createMatch({ map: 'my.map' }), 'map must be the text of a map file'],
  [() => createMatch({ map: '2\n0 0 0 5 25 1\n9 0 0 x 25 2\n' }), 'map, line 3: size'],
  [() => createMatch().world(2), 'seat must be a whole number from 0 to 1'],
  [() => createMatch().advance(-1), 'duration must be a number of seconds'],
  [() => createMatch({ game: 'batalja' }).advance(0.5), 'a whole number of turns'],
  [() => createMatch().play(expand), 'players must be a list by seat'],
  [() => createMatch().play([expand]), 'players must be a list of 2'],
  [() => createMatch().play([expand, 'expand']), 'players[1] must be a bot'],
  [() => createMatch().play({ you: expand }), 'unknown field "you"'],
  [() => createMatch().play({ me: { bot: champion, params: { margin: 99 } } }), 'me.params.margin must be'],
  [() => createMatch().play({ me: expand }, { thinkEvery: 0 }), 'thinkEvery must be above 0'],
  [() => createMatch().advance(6).play({}, 5), 'until is 5, but the time is already 6.001'],
  [() => createMatch().advance(6).world(0).rollout({}, 5), 'until is 5'],
])('misuse is named: %#', (misuse, message) => expect(misuse).toThrow(message));
