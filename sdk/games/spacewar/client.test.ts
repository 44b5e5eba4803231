import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import expand from '../../../bots/expand/bot.ts';
import sample from '../../../bots/sample/bot.ts';
import { connect } from '../../connect.ts';
import { Random } from '../../random.ts';
import { idle, play, scripted } from '../../testing/play.ts';
import { spacewar } from './index.ts';

const MAP = spacewar
  .formatMap(spacewar.generateMap(new Random(1)))
  .trimEnd()
  .split('\n');
const planetsAt = (seconds) => `PLANETS ${25 + 5 * seconds} 1 ${25 + 5 * seconds} 2${' 9 0'.repeat(11)}`;

function clientFor(bot) {
  const written = [];
  const wall = { ms: 0 };
  const client = connect(spacewar, bot, { write: (text) => written.push(text), nowMs: () => wall.ms }, () => {});
  for (const line of MAP) client.hear(line);
  return { client, written, wall };
}

test("the runtime reads the judge's clock, however late it starts, and thinks at the bot's pace", () => {
  const times = [];
  const { client, written } = clientFor({ thinkEveryMs: 100, think: (world) => times.push(world.time.toFixed(1)) });
  for (let frame = 0; frame < 100; frame++) client.hear(planetsAt(0.7 + 0.0022 * frame));
  expect(times).toEqual(['0.7', '0.8', '0.9']);
  expect(written).toEqual(Array(101).fill('STATUS\n'));
});

test('it falls back on the wall clock when no planet can tell', () => {
  const times = [];
  const { client, wall } = clientFor({ think: (world) => times.push(world.time.toFixed(1)) });
  client.hear(planetsAt(1));
  wall.ms = 500;
  client.hear(`PLANETS${' 0 0'.repeat(13)}`);
  expect(times).toEqual(['1.0', '1.5']);
});

test('over the wire a bot sees the time, planets and fleets that it would in process', () => {
  const watch = (onWire) => {
    const seen = [];
    const think = ({ time, planets, fleets }) =>
      seen.push({
        time,
        owners: planets.map(({ owner }) => owner),
        flying: fleets.reduce((sum, { ships }) => sum + ships, 0),
      });
    play(spacewar, [{ think }, sample], { onWire, seed: 4 });
    return seen;
  };
  const truth = watch(false);
  expect(truth.length).toBeGreaterThan(500);
  const seen = watch(true);
  expect(seen.map(({ time, owners }) => [time, owners])).toEqual(truth.map(({ time, owners }) => [time, owners]));
  // Two opposing crafts that land between the same two readings leave no trace.
  expect(mean(seen.map(({ flying }, look) => Math.abs(flying - truth[look].flying)))).toBeLessThan(0.02);
});

test('bad orders come to the same on the wire as in process', () => {
  const outcome = (onWire) => {
    const careless = scripted([
      0,
      (world, [home, target]) => [NaN, 2.9, -1, '3'].map((ships) => world.send(home, target, ships)),
    ]);
    const { board, warnings, seats } = play(spacewar, [careless, idle], { onWire, until: 20 });
    return [board.fleets.map(({ launched }) => launched), warnings[0] ?? seats[0].orders.badOrders.example];
  };
  expect(outcome(true)).toEqual([
    [2],
    'send(planet 0, planet 1, NaN) at time 0 was ignored: that is no number of ships',
  ]);
  expect(outcome(false)).toEqual(outcome(true));
});

test('a bot scores on the wire as it does in process', () => {
  const scores = (onWire) => Array.from({ length: 40 }, (_, seed) => play(spacewar, [expand], { seed, onWire }).score);
  const [direct, wired] = [scores(false), scores(true)];
  // Rounding to 6 digits can tip a close game, so a few may differ.
  expect(mean(direct.map((score, seed) => Number(Math.abs(score - wired[seed]) < 50)))).toBeGreaterThan(0.7);
});
